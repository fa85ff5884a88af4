package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.text.Printable;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Lays out rows by display width, so that Korean lines up. A table too wide for the terminal is cut, never wrapped. A
 * command whose result is one table gets CSV by declaring {@link Syntax#csv}.
 */
@PerTerminal
public final class TablePrinter {

    /** The largest {@code --limit}. */
    public static final int MOST_ROWS = 100_000;

    private static final String GAP = "  ";
    private static final int NARROWEST = 6;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    private final Console console;
    private final Keyboard keyboard;

    TablePrinter(Console console, Keyboard keyboard) {
        this.console = console;
        this.keyboard = keyboard;
    }

    /**
     * A table, or a sentence if there is nothing to put in it.
     *
     * @param key names the headings, separated by commas; with {@code .empty} it names the sentence
     */
    public <T> List<String> of(String key, List<T> things, Function<T, List<Object>> cells) {
        return table(key, things, cells, keyboard.width());
    }

    /** The same, with headings that no one message holds. */
    public List<String> of(List<String> headings, List<List<Object>> cells, String ifEmpty) {
        return table(headings, cells, () -> ifEmpty, keyboard.width());
    }

    /** The same, for a table whose every character matters. */
    public <T> List<String> uncut(String key, List<T> things, Function<T, List<Object>> cells) {
        return table(key, things, cells, Integer.MAX_VALUE);
    }

    public static String time(@Nullable Instant time) {
        return time == null ? "" : TIME.format(time.atZone(CallerEnvironment.timeZone()));
    }

    /** Lines up rows that have no headings. */
    public static List<String> align(List<List<String>> rows) {
        return lines(rows, widths(rows, Integer.MAX_VALUE));
    }

    private <T> List<String> table(String key, List<T> things, Function<T, List<Object>> cells, int room) {
        List<String> headings = List.of(console.text(key).split(",", -1));
        return table(headings, things.stream().map(cells).toList(), () -> console.text(key + ".empty"), room);
    }

    private static List<String> table(
            List<String> headings, List<List<Object>> cells, Supplier<String> ifEmpty, int room) {
        return new TableLines(
                headings, cells, () -> cells.isEmpty() ? List.of(ifEmpty.get()) : layOut(headings, cells, room));
    }

    private static List<String> layOut(List<String> headings, List<List<Object>> cells, int room) {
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
