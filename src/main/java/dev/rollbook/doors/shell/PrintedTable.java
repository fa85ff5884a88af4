package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/**
 * Rows under headings, laid out by display width so that Korean lines up. A table too wide is cut, never wrapped.
 *
 * @param ifEmpty the sentence that is shown where there are no rows
 * @param room the columns of the terminal that it may fill
 */
public record PrintedTable(List<String> headings, List<List<Object>> cells, String ifEmpty, int room) {

    /** The largest {@code --limit}. */
    public static final int MOST_ROWS = 100_000;

    private static final String GAP = "  ";
    private static final int NARROWEST = 6;

    /** For a table whose every character matters. */
    public PrintedTable uncut() {
        return new PrintedTable(headings, cells, ifEmpty, Integer.MAX_VALUE);
    }

    public List<String> lines() {
        if (cells.isEmpty()) {
            return List.of(ifEmpty);
        }
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        cells.forEach(row ->
                rows.add(row.stream().map(cell -> Printable.of(cell.toString())).toList()));
        int[] widths = widths(rows, room);
        rows.add(
                1,
                Arrays.stream(widths)
                        .mapToObj(width -> "─".repeat(Math.min(width, 60)))
                        .toList());
        return lines(rows, widths);
    }

    /** Lines up rows that have no headings. */
    public static List<String> align(List<List<String>> rows) {
        return lines(rows, widths(rows, Integer.MAX_VALUE));
    }

    private static int[] widths(List<List<String>> rows, int room) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(
                widths,
                column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0));
        while (Arrays.stream(widths).sum() + GAP.length() * (widths.length - 1) > room) {
            int widest = IntStream.range(0, widths.length).reduce(0, (a, b) -> widths[b] >= widths[a] ? b : a);
            if (widths[widest] <= NARROWEST) {
                break;
            }
            widths[widest]--;
        }
        return widths;
    }

    private static List<String> lines(List<List<String>> rows, int[] widths) {
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> fit(row.get(column), widths[column], column < widths.length - 1))
                        .collect(joining(GAP))
                        .stripTrailing())
                .toList();
    }

    private static String fit(String cell, int width, boolean pad) {
        String text = width(cell) <= width ? cell : new AttributedString(cell).columnSubSequence(0, width - 1) + "…";
        return pad ? text + " ".repeat(Math.max(0, width - width(text))) : text;
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
