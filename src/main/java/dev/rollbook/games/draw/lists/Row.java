package dev.rollbook.games.draw.lists;

import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.rules.Entrants;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row that has something in it, under the number that a spreadsheet shows. Its cells are tidy. */
record Row(int number, List<String> cells) {

    /** A file with more would not fit into a small heap. */
    static final int MAX_CELLS = 1_000_000;

    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    /** What a name brings along when it is copied from a chat or an address book. */
    private static final Pattern MARKS =
            Pattern.compile("[\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]");

    private static final Pattern RULING = Pattern.compile("|```\\w*|:?[-=_─]{3,}:?");
    private static final Pattern LIST_MARK = Pattern.compile("^(?:\\d{1,5}[.)](?!\\d) ?|[-*•] )");

    static Optional<Row> of(int number, Stream<String> typed) {
        List<String> cells = typed.map(Row::tidy).toList();
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width == 0 ? Optional.empty() : Optional.of(new Row(number, List.copyOf(cells.subList(0, width))));
    }

    /** Stops the reading of a table that is too long for a draw, whatever its titles and empty numbered lines. */
    static void checkCount(List<Row> rows) {
        if (rows.size() > Entrants.MAX_COUNT + 1000) {
            throw new Rejection("draw.too-many-entrants", Entrants.MAX_COUNT);
        }
    }

    /** A list from a chat or a document has "1." or a bullet before every name. */
    static List<Row> withoutListMarks(List<Row> rows) {
        if (!rows.stream()
                .allMatch(row ->
                        row.cells.size() == 1 && LIST_MARK.matcher(row.cell(0)).find())) {
            return rows;
        }
        return rows.stream()
                .flatMap(row ->
                        of(row.number, Stream.of(LIST_MARK.matcher(row.cell(0)).replaceFirst(""))).stream())
                .toList();
    }

    /** A drawn line, or Markdown's fence. */
    boolean isRuling() {
        return cells.stream().allMatch(cell -> RULING.matcher(cell).matches());
    }

    /** Columns count from 0 here. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static String tidy(String cell) {
        return cell.isEmpty()
                ? ""
                : Names.tidy(SPACES.matcher(MARKS.matcher(cell).replaceAll("")).replaceAll(" "));
    }
}
