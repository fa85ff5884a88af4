package dev.rollbook.games.draw.lists;

import org.jspecify.annotations.Nullable;

/**
 * What the organiser says of a file. What is null is worked out from the file.
 *
 * @param column the names: a heading, a number from 1 or a letter. Several, joined by {@code +}, make one name
 * @param tickets the same for the tickets, or {@code none}
 * @param header whether there is a row of headings
 * @param sheet a name, or a number from 1
 */
public record ListChoices(
        @Nullable String column,
        @Nullable String tickets,
        @Nullable Boolean header,
        @Nullable String encoding,
        @Nullable String sheet) {

    public static final ListChoices NONE = new ListChoices(null, null, null, null, null);

    /** With the answer to a {@link ListPreview#question}. */
    public ListChoices with(String question, String answer) {
        return new ListChoices(
                question.equals("column") ? answer : column,
                question.equals("tickets") ? answer : tickets,
                header,
                encoding,
                question.equals("sheet") ? answer : sheet);
    }
}
