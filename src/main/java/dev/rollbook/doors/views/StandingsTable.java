package dev.rollbook.doors.views;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Percent;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.support.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Standings as headings and cells, for the shell and the pages alike. A share is a {@link Percent}. */
public record StandingsTable(List<String> headings, List<List<Object>> rows) {

    public static StandingsTable of(String type, Ranking ranking, List<Record> standings, Language language) {
        return new StandingsTable(
                ranking.columns().stream()
                        .map(column -> language.caption(type, "column", column))
                        .toList(),
                standings.stream()
                        .map(Records::fieldsOf)
                        .map(fields -> ranking.columns().stream()
                                .map(column -> cell(fields.get(column)))
                                .toList())
                        .toList());
    }

    private static Object cell(@Nullable Object value) {
        return value instanceof Double share ? new Percent(share) : requireNonNullElse(value, "");
    }
}
