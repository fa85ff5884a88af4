package dev.rollbook.games.draw.lists;

import static org.springframework.util.StringUtils.hasText;

import io.swagger.v3.oas.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** What the organiser says of a file. What is null or blank is worked out from the file. */
@ParameterObject
public record ListChoices(
        @Parameter(description = "The names: a heading, or a column's number or letter. `1+2` joins two") @Nullable
        String column,

        @Parameter(description = "The same for the tickets, or `none`") @Nullable
        String tickets,

        @Parameter(description = "Whether there is a row of headings") @Nullable
        Boolean header,

        @Parameter(description = "Such as `UTF-8` or `windows-949`") @Nullable
        String encoding,

        @Parameter(description = "A name, or a number from 1") @Nullable
        String sheet) {

    public ListChoices {
        column = hasText(column) ? column : null;
        tickets = hasText(tickets) ? tickets : null;
        encoding = hasText(encoding) ? encoding : null;
        sheet = hasText(sheet) ? sheet : null;
    }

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
