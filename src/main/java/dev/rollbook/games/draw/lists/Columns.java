package dev.rollbook.games.draw.lists;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold the names and the tickets. Columns count from 0 here. */
final class Columns {

    static final int NONE = -1;

    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9０-９][0-9０-９.,]*장?");
    private static final int SAMPLES = 3;
    private static final int MOST_SHOWN = 50;

    private final @Nullable Row header;
    private final List<Row> rows;
    private final List<Integer> filled;

    Columns(@Nullable Row header, List<Row> rows) {
        this.header = header;
        this.rows = rows;
        BitSet used = new BitSet();
        Stream.concat(Stream.ofNullable(header), rows.stream())
                .forEach(row -> Headings.in(row, cell -> !cell.isEmpty()).forEach(used::set));
        this.filled = used.stream().boxed().toList();
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** Those that make up a name, in order. None if the organiser has to say. */
    List<Integer> ofNames(@Nullable String chosen) {
        if (chosen != null) {
            return find(chosen)
                    .map(List::of)
                    .orElseGet(() ->
                            Stream.of(chosen.split("\\+", -1)).map(this::named).toList());
        }
        for (List<Pattern> parts : List.of(
                List.of(Headings.KOREAN_FAMILY_NAME, Headings.NAME),
                List.of(Headings.NAME),
                List.of(Headings.GIVEN_NAME, Headings.FAMILY_NAME),
                List.of(Headings.OTHER_NAME))) {
            if (parts.stream().noneMatch(part -> headed(part).isEmpty())) {
                List<Integer> found =
                        parts.stream().flatMap(part -> headed(part).stream()).toList();
                return found.size() == parts.size() ? found : List.of();
            }
        }
        List<Integer> texts = filled.size() == 1
                ? filled
                : filled.stream().filter(column -> !isNumeric(column)).toList();
        // Everyone with the link sees the names, so addresses are never taken for them unasked.
        return texts.size() == 1 && !headed(Headings.NEITHER).contains(texts.get(0)) ? texts : List.of();
    }

    /** A Korean family name stands before the given one with no space. */
    String joinerOf(List<Integer> names) {
        return headed(Headings.KOREAN_FAMILY_NAME).contains(names.get(0)) ? "" : " ";
    }

    /** The column of tickets or {@link #NONE}. Nothing, if the organiser has to say. */
    Optional<Integer> ofTickets(@Nullable String chosen, List<Integer> names) {
        if (chosen != null) {
            return Optional.of(chosen.strip().matches("(?i)none|없음") ? NONE : named(chosen));
        }
        List<Integer> sure = headed(Headings.TICKETS);
        if (sure.size() == 1) {
            return Optional.of(sure.get(0));
        }
        boolean doubtful = filled.stream()
                .filter(column -> !names.contains(column))
                .anyMatch(column -> heading(column).isEmpty()
                        ? isNumeric(column) && !(column < names.get(0) && countsRows(column))
                        : Headings.is(Headings.PERHAPS_TICKETS, heading(column)));
        return doubtful || !sure.isEmpty() ? Optional.empty() : Optional.of(NONE);
    }

    List<ListPreview.ListColumn> described() {
        return filled.stream()
                .limit(MOST_SHOWN)
                .map(column -> new ListPreview.ListColumn(
                        column + 1,
                        Characters.excerpt(heading(column)),
                        values(column).limit(SAMPLES).map(Characters::excerpt).toList()))
                .toList();
    }

    private int named(String chosen) {
        return find(chosen)
                .orElseThrow(() -> new Rejection(
                        "draw.list.no-such-column",
                        Characters.excerpt(chosen),
                        described().stream()
                                .map(column -> (column.number() + " " + column.heading()).strip())
                                .collect(joining(", "))));
    }

    private Optional<Integer> find(String chosen) {
        String typed = Characters.plainDigits(Names.tidy(chosen));
        Predicate<Integer> byPlace = column -> typed.equals(String.valueOf(column + 1))
                || (column < 26 && typed.equalsIgnoreCase(Character.toString('A' + column)));
        return Stream.concat(
                        filled.stream().filter(byPlace),
                        filled.stream().filter(column -> Headings.areSame(heading(column), chosen)))
                .findFirst();
    }

    private List<Integer> headed(Pattern kind) {
        return header == null ? List.of() : Headings.in(header, cell -> Headings.is(kind, cell));
    }

    private String heading(int column) {
        return header == null ? "" : header.cell(column);
    }

    /** Mostly, since one mistyped count does not make it a column of names. */
    private boolean isNumeric(int column) {
        return values(column).filter(Columns::isNumber).count() * 2
                >= Math.max(1, values(column).count());
    }

    private boolean countsRows(int column) {
        List<String> values = values(column).toList();
        return IntStream.range(0, values.size()).allMatch(at -> values.get(at).matches(at + 1 + "\\.?"));
    }

    private Stream<String> values(int column) {
        return rows.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty());
    }
}
