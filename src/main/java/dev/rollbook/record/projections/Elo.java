package dev.rollbook.record.projections;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Elo ratings of one type of game, from the results of each game in the order in which the games ended. */
final class Elo {

    /** Beyond this, two friends could feed one rating all day. A game with such a pair in it counts for nobody. */
    static final int MEETINGS_IN_A_DAY = 3;

    static final int START = 1500;
    private static final int K = 32;

    record Result(UUID player, boolean won, int place) {
        Result best(Result other) {
            return place <= other.place ? this : other;
        }
    }

    record Contest(Instant endedAt, List<Result> results) {}

    record Rating(String type, UUID playerId, double rating, long wins, long starts) {

        Rating after(Result result, double gain) {
            return new Rating(type, playerId, rating + gain, wins + (result.won() ? 1 : 0), starts + 1);
        }
    }

    /** How often two players met on the day of the latest game, up to the limit. */
    record Meetings(String type, UUID playerId, UUID opponentId, int games) {}

    private final String type;
    private final Map<UUID, Rating> ratings = new HashMap<>();
    private final Map<List<UUID>, Meetings> meetingsToday = new HashMap<>();
    private Instant latest;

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

    void add(Contest game) {
        if (meet(game) && game.results().size() > 1) {
            // All are worked out from the ratings before the game, so the order of the seats makes no difference.
            List<Rating> after = game.results().stream()
                    .map(own -> rated(own, game.results()))
                    .toList();
            after.forEach(rating -> ratings.put(rating.playerId(), rating));
        }
    }

    /** Notes who met in a game, and says whether every pair was within its limit. */
    boolean meet(Contest game) {
        if (!game.endedAt().truncatedTo(ChronoUnit.DAYS).equals(latest.truncatedTo(ChronoUnit.DAYS))) {
            meetingsToday.clear();
        }
        latest = game.endedAt();
        List<UUID> players =
                game.results().stream().map(Result::player).sorted().toList();
        boolean within = true;
        for (int i = 0; i < players.size(); i++) {
            for (UUID opponent : players.subList(i + 1, players.size())) {
                within &= meet(players.get(i), opponent);
            }
        }
        return within;
    }

    private boolean meet(UUID player, UUID opponent) {
        Meetings before = meetingsToday.get(List.of(player, opponent));
        int games = before == null ? 0 : before.games();
        meetingsToday.put(
                List.of(player, opponent),
                new Meetings(type, player, opponent, Math.min(games + 1, MEETINGS_IN_A_DAY)));
        return games < MEETINGS_IN_A_DAY;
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

    /** Each opponent is a game of two, with K shared among them. */
    private Rating rated(Result own, List<Result> all) {
        Rating before = ratingOf(own.player());
        double surprise = 0;
        for (Result other : all) {
            // Math.pow may differ in its last digit between machines, and stored ratings are audited exactly.
            double expected =
                    1 / (1 + StrictMath.pow(10, (ratingOf(other.player()).rating() - before.rating()) / 400));
            surprise += (own.place() == other.place() ? 0.5 : own.place() < other.place() ? 1 : 0) - expected;
        }
        return before.after(own, K * surprise / (all.size() - 1));
    }

    private Rating ratingOf(UUID player) {
        return ratings.getOrDefault(player, new Rating(type, player, START, 0, 0));
    }
}
