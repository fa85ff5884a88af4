package dev.rollbook.games.draw.lists;

import static java.util.stream.Collectors.toSet;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads entrants from a file as people really save one. Where it could mean two things, it asks and does not guess. */
public final class ListReader {

    public static final int MAX_BYTES = 10 << 20;

    private final ListChoices choices;
    private final Words words;
    private @Nullable String encoding;
    private List<String> sheets = List.of();
    private @Nullable String sheet;

    private ListReader(ListChoices choices, Words words) {
        this.choices = choices;
        this.words = words;
    }

    /** One at a time, since the limits leave room in a small heap for only one file. */
    public static synchronized ListPreview read(byte[] file, ListChoices choices, Words words) {
        if (file.length > MAX_BYTES) {
            throw new Rejection("draw.list.too-large", MAX_BYTES >> 20);
        }
        ListReader reader = new ListReader(choices, words);
        return Workbook.isOne(file) ? reader.workbook(Workbook.sheets(file)) : reader.text(TextTable.of(file, choices));
    }

    private ListPreview text(TextTable text) {
        encoding = text.encoding().replaceFirst("^x-", "");
        return table(text.rows());
    }

    private ListPreview workbook(Map<String, List<Row>> rows) {
        sheets = List.copyOf(rows.keySet());
        List<String> candidates = sheets.size() > 1 || choices.sheet() != null ? candidates(rows) : sheets;
        if (candidates.size() == 1) {
            sheet = candidates.get(0);
        }
        return sheet != null || sheets.isEmpty()
                ? table(rows.getOrDefault(sheet, List.of()))
                : question("sheet", false, List.of(), null);
    }

    private List<String> candidates(Map<String, List<Row>> rows) {
        String chosen = choices.sheet();
        if (chosen == null) {
            return sheets.stream()
                    .filter(name -> Headings.find(rows.getOrDefault(name, List.of()), choices) >= 0)
                    .toList();
        }
        return List.of(Stream.concat(
                        sheets.stream().filter(name -> Headings.areSame(Names.tidy(name), chosen)),
                        sheets.stream().filter(name -> chosen.equals(String.valueOf(sheets.indexOf(name) + 1))))
                .findFirst()
                .orElseThrow(() -> new Rejection(
                        "draw.list.no-such-sheet", Characters.excerpt(chosen), String.join(", ", sheets))));
    }

    private ListPreview table(List<Row> all) {
        int at = Headings.find(all, choices);
        Row header = at < 0 ? null : all.get(at);
        List<Row> rows = Row.withoutListMarks(
                body(all.stream().skip(at + 1L).filter(row -> !row.isRuling()).toList(), header));
        if (rows.isEmpty()) {
            throw new Rejection("draw.list.empty");
        }
        Columns columns = new Columns(header, rows);
        List<Integer> names = columns.ofNames(choices.column());
        if (names.isEmpty()) {
            return question("column", header != null, columns.described(), null);
        }
        Optional<Integer> tickets = columns.ofTickets(choices.tickets(), names);
        if (tickets.isEmpty()) {
            return question("tickets", header != null, columns.described(), names.get(0) + 1);
        }
        EntrantRows read = new EntrantRows(names, columns.joinerOf(names), tickets.get(), words);
        rows.forEach(read::add);
        List<ListPreview.ListedEntrant> entrants = read.problems.isEmpty() ? read.entrants : List.of();
        Set<Integer> considered = rows.stream().map(Row::number).collect(toSet());
        read.skipped.forEach(considered::remove);
        return new ListPreview(
                encoding,
                sheets,
                sheet,
                header != null,
                columns.described(),
                names.get(0) + 1,
                names.stream().skip(1).map(column -> column + 1).toList(),
                tickets.get() == Columns.NONE ? null : tickets.get() + 1,
                null,
                entrants,
                all.stream()
                        .map(Row::number)
                        .filter(row -> !considered.contains(row))
                        .toList(),
                read.problems,
                Alike.among(entrants.stream().map(entrant -> new Alike.NumberedName(entrant.row(), entrant.name()))));
    }

    /** Without the header where it comes again, and without a total at the end. One line of words is a list of names. */
    private List<Row> body(List<Row> rows, @Nullable Row header) {
        if (header == null
                && rows.size() == 1
                && choices.column() == null
                && rows.get(0).cells().stream().noneMatch(cell -> Columns.isNumber(cell) || cell.contains("@"))) {
            return rows.get(0).cells().stream()
                    .flatMap(cell -> Row.of(rows.get(0).number(), Stream.of(cell)).stream())
                    .toList();
        }
        int end = rows.size() > 1 && isTotal(rows.get(rows.size() - 1)) ? rows.size() - 1 : rows.size();
        return rows.subList(0, end).stream()
                .filter(row -> header == null || !row.cells().equals(header.cells()))
                .toList();
    }

    private static boolean isTotal(Row row) {
        List<String> words = row.cells().stream()
                .filter(cell -> !cell.isEmpty() && !Columns.isNumber(cell))
                .toList();
        return words.size() == 1
                && Headings.is(row.filled() > 1 ? Headings.TOTAL : Headings.TOTAL_WITH_COUNT, words.get(0));
    }

    private ListPreview question(
            String about, boolean header, List<ListPreview.ListColumn> columns, @Nullable Integer names) {
        return new ListPreview(
                encoding, sheets, sheet, header, columns, names, List.of(), null, about, List.of(), List.of(),
                List.of(), List.of());
    }
}
