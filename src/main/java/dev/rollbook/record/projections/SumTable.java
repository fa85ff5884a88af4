package dev.rollbook.record.projections;

import static java.util.stream.Collectors.joining;

import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowCallbackHandler;

/**
 * A table of sums over games, and the query that gives each game's part in them.
 *
 * @param sums the first is a count, and a row goes when that reaches zero
 * @param parts selects the keys and then the sums, for the games in its one parameter
 */
record SumTable(String table, List<String> keys, List<String> sums, String parts) {

    // Outer joins keep H2 from reordering the tables, so it starts from the few games and not from all.
    static final String GIVEN_GAMES =
            " FROM UNNEST(CAST(? AS BIGINT ARRAY)) AS n (game_id) LEFT JOIN games g ON g.id = n.game_id";

    /** The journal may be ahead of a summary, so the commands are those up to the summary's version. */
    static final SumTable GAMES = new SumTable(
            "game_totals",
            List.of("type", "epoch_day"),
            List.of("games", "playing", "commands", "events"),
            """
            SELECT g.type, CAST(FLOOR(EXTRACT(EPOCH FROM s.started_at) / 86400) AS INTEGER),
                1, CASE WHEN s.status = 'playing' THEN 1 ELSE 0 END, COALESCE(e.command_index, 0), s.version
            %s LEFT JOIN game_summaries s ON s.game_id = g.id
            LEFT JOIN events e ON e.game_id = s.game_id AND e.version = s.version
            WHERE s.game_id IS NOT NULL""".formatted(GIVEN_GAMES));

    static final String SCORE =
            "s.player_id, s.entrant, 1 AS starts, CASE WHEN s.won THEN 1 ELSE 0 END AS wins, s.points";
    static final String RANKED_SCORES =
            GIVEN_GAMES + " LEFT JOIN scores s ON s.game_id = g.id WHERE s.slot IS NOT NULL AND " + Unranked.IS_RANKED;

    static final SumTable SCORES = new SumTable(
            "score_totals",
            List.of("type", "player_id", "entrant"),
            List.of("starts", "wins", "points"),
            "SELECT s.type, " + SCORE + RANKED_SCORES);

    static final SumTable DAILY_SCORES = new SumTable(
            "daily_scores",
            List.of("type", "epoch_day", "player_id", "entrant"),
            SCORES.sums,
            "SELECT s.type, CAST(FLOOR(EXTRACT(EPOCH FROM s.scored_at) / 86400) AS INTEGER), " + SCORE + RANKED_SCORES);

    static final List<SumTable> ALL = List.of(GAMES, SCORES, DAILY_SCORES);

    /** What is to be added to a table's rows. */
    record Change(SumTable table, Map<List<Object>, long[]> byKey) {

        Change(SumTable table) {
            this(table, new HashMap<>());
        }

        /** Adds these games as they stand now, or with a sign of -1 takes them out. */
        Change count(Transaction tx, List<Long> games, int sign) {
            table.forEachPart(tx, games, (key, values) -> {
                long[] change = byKey.computeIfAbsent(key, absent -> new long[values.length]);
                Arrays.setAll(change, i -> change[i] + sign * values[i]);
            });
            return this;
        }

        void write(Transaction tx) {
            byKey.values().removeIf(change -> Arrays.stream(change).allMatch(value -> value == 0));
            table.add(tx, byKey);
        }
    }

    void forEachPart(Transaction tx, List<Long> games, BiConsumer<List<Object>, long[]> visitor) {
        forEach(tx, parts, visitor, (Object) games.toArray(Long[]::new));
    }

    void forEachRow(Transaction tx, BiConsumer<List<Object>, long[]> visitor) {
        forEach(tx, "SELECT " + String.join(", ", keys) + ", " + String.join(", ", sums) + " FROM " + table, visitor);
    }

    private void add(Transaction tx, Map<List<Object>, long[]> changes) {
        String byKey = keys.stream().map(key -> key + " = ?").collect(joining(" AND "));
        String update = sums.stream()
                .map(sum -> sum + " = " + sum + " + ?")
                .collect(joining(", ", "UPDATE " + table + " SET ", " WHERE " + byKey));
        String insert = Stream.concat(sums.stream(), keys.stream())
                .collect(joining(", ", "INSERT INTO " + table + " (", ") VALUES (?" + ", ?".repeat(width() - 1) + ")"));
        changes.forEach((key, change) -> {
            Object[] values =
                    Stream.concat(Arrays.stream(change).boxed(), key.stream()).toArray();
            if (tx.sql().update(update, values) == 0) {
                tx.sql().update(insert, values);
            } else if (change[0] < 0) {
                tx.sql().update("DELETE FROM " + table + " WHERE " + sums.get(0) + " = 0 AND " + byKey, key.toArray());
            }
        });
    }

    private int width() {
        return keys.size() + sums.size();
    }

    private void forEach(Transaction tx, String query, BiConsumer<List<Object>, long[]> visitor, Object... parameters) {
        RowCallbackHandler read = row -> {
            List<Object> key = new ArrayList<>();
            long[] values = new long[sums.size()];
            for (int column = 1; column <= keys.size(); column++) {
                key.add(row.getObject(column));
            }
            for (int i = 0; i < values.length; i++) {
                values[i] = row.getLong(keys.size() + i + 1);
            }
            visitor.accept(key, values);
        };
        tx.sql().query(query, read, parameters);
    }
}
