package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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

    private record Sum(String type, long epochDay, long games, long playing, long commands, long events) {}

    private static final String SUMS = "SELECT type, epoch_day, games, playing, commands, events FROM game_totals";

    private final Follower follower;
    private final Clock clock;

    Activity(Follower follower, Clock clock) {
        this.follower = follower;
        this.clock = clock;
    }

    public Totals totals() {
        return follower.scan(tx -> {
            List<Sum> sums = tx.select(Sum.class, SUMS);
            Map<String, Long> byType = sums.stream()
                    .collect(Collectors.groupingBy(Sum::type, TreeMap::new, Collectors.summingLong(Sum::games)));
            return new Totals(
                    requireNonNull(tx.sql().queryForObject("SELECT COUNT(*) FROM players", Long.class)),
                    sums.stream().mapToLong(Sum::games).sum(),
                    sums.stream().mapToLong(Sum::playing).sum(),
                    sums.stream().mapToLong(Sum::commands).sum(),
                    sums.stream().mapToLong(Sum::events).sum(),
                    byType,
                    days(sums));
        });
    }

    private List<Day> days(List<Sum> sums) {
        Map<Long, Long> counts =
                sums.stream().collect(Collectors.groupingBy(Sum::epochDay, Collectors.summingLong(Sum::games)));
        LocalDate first = LocalDate.now(clock).minusDays(DAYS - 1);
        return first.datesUntil(first.plusDays(DAYS))
                .map(day -> new Day(day, counts.getOrDefault(day.toEpochDay(), 0L)))
                .toList();
    }
}
