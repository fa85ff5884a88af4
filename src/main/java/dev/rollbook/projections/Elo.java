package dev.rollbook.projections;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Elo ratings of one type of game, from the two results of each game in the order in which the games ended. */
final class Elo {

    private static final int START = 1500;
    private static final int K = 32;

    /** Beyond this, two friends could feed one rating all day. */
    private static final int RATED_FOR_A_PAIR_IN_A_DAY = 3;

    record Result(long game, UUID player, boolean won, Instant endedAt) {}

    record Rating(String type, UUID playerId, double rating, long wins, long starts) {

        Rating after(Result result, double gain) {
            return new Rating(type, playerId, rating + gain, wins + (result.won() ? 1 : 0), starts + 1);
        }
    }

    /** How many rated games two players had on the day of the latest result. */
    record Meetings(String type, UUID playerId, UUID opponentId, int games) {}

    private final String type;
    private final Map<UUID, Rating> ratings = new HashMap<>();
    private final Map<List<UUID>, Meetings> meetingsToday = new HashMap<>();
    private Instant latest;
    private @Nullable Result previous;

    Elo(String type) {
        this(type, List.of(), List.of(), Instant.EPOCH);
    }

    /** Goes on from where another stopped. */
    Elo(String type, List<Rating> ratings, List<Meetings> meetings, Instant latest) {
        this.type = type;
        this.latest = latest;
        ratings.forEach(rating -> this.ratings.put(rating.playerId(), rating));
        meetings.forEach(pair -> meetingsToday.put(List.of(pair.playerId(), pair.opponentId()), pair));
    }

    void add(Result result) {
        if (!result.endedAt().truncatedTo(ChronoUnit.DAYS).equals(latest.truncatedTo(ChronoUnit.DAYS))) {
            meetingsToday.clear();
        }
        latest = result.endedAt();
        if (previous != null && previous.game() == result.game() && countsToday(previous, result)) {
            rate(previous, result);
        }
        previous = result;
    }

    Collection<Rating> ratings() {
        return ratings.values();
    }

    Collection<Meetings> meetings() {
        return meetingsToday.values();
    }

    Instant latest() {
        return latest;
    }

    private boolean countsToday(Result one, Result other) {
        List<UUID> pair = Stream.of(one.player(), other.player()).sorted().toList();
        Meetings before = meetingsToday.get(pair);
        int games = before == null ? 0 : before.games();
        if (games < RATED_FOR_A_PAIR_IN_A_DAY) {
            meetingsToday.put(pair, new Meetings(type, pair.get(0), pair.get(1), games + 1));
        }
        return games < RATED_FOR_A_PAIR_IN_A_DAY;
    }

    private void rate(Result one, Result other) {
        Rating first = ratingOf(one.player());
        Rating second = ratingOf(other.player());
        // Math.pow may differ in its last digit between machines, and stored ratings are audited exactly.
        double expected = 1 / (1 + StrictMath.pow(10, (second.rating() - first.rating()) / 400));
        double actual = one.won() == other.won() ? 0.5 : one.won() ? 1 : 0;
        ratings.put(one.player(), first.after(one, K * (actual - expected)));
        ratings.put(other.player(), second.after(other, K * (expected - actual)));
    }

    private Rating ratingOf(UUID player) {
        return ratings.getOrDefault(player, new Rating(type, player, START, 0, 0));
    }
}
