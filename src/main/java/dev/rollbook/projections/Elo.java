package dev.rollbook.projections;

import dev.rollbook.engine.Standing;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Elo ratings, from the two results of each game in the order in which the games ended. */
final class Elo {

    private static final int START = 1500;
    private static final int K = 32;

    /** Beyond this, two friends could feed one rating all day. */
    private static final int RATED_FOR_A_PAIR_IN_A_DAY = 3;

    record Result(long game, String player, boolean won, Instant endedAt) {}

    private record Rated(double rating, long wins, long starts) {

        static final Rated NEW = new Rated(START, 0, 0);

        Rated after(Result result, double gain) {
            return new Rated(rating + gain, wins + (result.won() ? 1 : 0), starts + 1);
        }
    }

    private final Map<String, Rated> players = new TreeMap<>();
    private final Map<Set<String>, Integer> meetingsToday = new HashMap<>();
    private Instant today = Instant.MIN;
    private @Nullable Result previous;

    void add(Result result) {
        if (previous != null && previous.game() == result.game() && countsToday(previous, result)) {
            rate(previous, result);
        }
        previous = result;
    }

    List<Standing> standings() {
        List<Standing> table = new ArrayList<>();
        players.entrySet().stream()
                .sorted(Comparator.comparingLong(
                        entry -> -Math.round(entry.getValue().rating())))
                .forEach(entry -> {
                    Rated rated = entry.getValue();
                    long rating = Math.round(rated.rating());
                    Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
                    long rank = above != null && above.points() == rating ? above.rank() : table.size() + 1;
                    table.add(new Standing(rank, entry.getKey(), "", rated.wins(), rated.starts(), rating));
                });
        return table;
    }

    private boolean countsToday(Result one, Result other) {
        Instant day = one.endedAt().truncatedTo(ChronoUnit.DAYS);
        if (!day.equals(today)) {
            today = day;
            meetingsToday.clear();
        }
        return meetingsToday.merge(Set.copyOf(List.of(one.player(), other.player())), 1, Integer::sum)
                <= RATED_FOR_A_PAIR_IN_A_DAY;
    }

    private void rate(Result one, Result other) {
        Rated first = players.getOrDefault(one.player(), Rated.NEW);
        Rated second = players.getOrDefault(other.player(), Rated.NEW);
        double expected = 1 / (1 + Math.pow(10, (second.rating() - first.rating()) / 400));
        double actual = one.won() == other.won() ? 0.5 : one.won() ? 1 : 0;
        players.put(one.player(), first.after(one, K * (actual - expected)));
        players.put(other.player(), second.after(other, K * (expected - actual)));
    }
}
