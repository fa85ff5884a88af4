package dev.rollbook.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.sql.ResultSet;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** How much has been played, in all and day by day. */
@Component
public final class Activity {
    public static final int DAYS = 30;

    public record Day(LocalDate day, long games) {}

    /** {@code days} are the last {@value #DAYS} in UTC, oldest first, each with the games that began on it. */
    public record Totals(
            long players,
            long games,
            long playing,
            long commands,
            long events,
            Map<String, Long> gamesByType,
            List<Day> days) {}

    private final Store store;

    Activity(Store store) {
        this.store = store;
    }

    public Totals totals() {
        return store.scan(tx -> new Totals(
                count(tx, "players"),
                count(tx, "games"),
                count(tx, "game_summaries WHERE status = 'playing'"),
                count(tx, "commands"),
                count(tx, "events"),
                gamesByType(tx),
                days(tx)));
    }

    private static long count(Transaction tx, String rows) {
        return requireNonNull(tx.sql().queryForObject("SELECT COUNT(*) FROM " + rows, Long.class));
    }

    private static Map<String, Long> gamesByType(Transaction tx) {
        Map<String, Long> counts = new TreeMap<>();
        tx.sql().query("SELECT type, COUNT(*) FROM games GROUP BY type", (ResultSet row) -> {
            counts.put(row.getString(1), row.getLong(2));
        });
        return counts;
    }

    private static List<Day> days(Transaction tx) {
        LocalDate first = LocalDate.now(ZoneOffset.UTC).minusDays(DAYS - 1);
        String perDay = """
                SELECT epoch_day, COUNT(*) FROM (
                    SELECT FLOOR(EXTRACT(EPOCH FROM started_at) / 86400) AS epoch_day
                    FROM game_summaries WHERE started_at >= ?) recent
                GROUP BY epoch_day""";
        Map<Long, Long> counts = new HashMap<>();
        tx.sql()
                .query(
                        perDay,
                        (ResultSet row) -> {
                            counts.put(row.getLong(1), row.getLong(2));
                        },
                        first.atStartOfDay().atOffset(ZoneOffset.UTC));
        return first.datesUntil(first.plusDays(DAYS))
                .map(day -> new Day(day, counts.getOrDefault(day.toEpochDay(), 0L)))
                .toList();
    }
}
