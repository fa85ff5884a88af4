package dev.rollbook.record.projections;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Ranking;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Standing;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The standings of ranked games. */
@Component
public final class Standings {

    // Outer joins keep H2 from reordering the tables, which would cost it the index.
    static final String SCORES_IN_A_PERIOD = " FROM scores s LEFT JOIN games g ON g.id = s.game_id"
            + " WHERE s.type = ? AND s.scored_at >= ? AND s.scored_at < ? AND " + Unranked.IS_RANKED;

    private static final String SUMS = "SELECT player_id, entrant, starts, wins, points FROM ";

    /** Banned and erased players, and those who did no more than type a name into matches that were not listed. */
    private static final String UNSHOWN = """
            SELECT a.player_id FROM accounts a WHERE a.banned_at IS NOT NULL OR a.erased_at IS NOT NULL
               OR (a.named_at_match_at IS NOT NULL
                   AND NOT EXISTS (SELECT 1 FROM games g WHERE g.player_id = a.player_id)
                   AND NOT EXISTS (SELECT 1 FROM match_seats t LEFT JOIN matches m ON m.game_id = t.game_id
                                   WHERE t.player_id = a.player_id AND m.listed))""";

    private static final String RANKS = """
            SELECT RANK() OVER (ORDER BY wins DESC, %s), p.name, entrant, wins, starts, points
            FROM (SELECT player_id, entrant, SUM(wins) AS wins, SUM(starts) AS starts, SUM(points) AS points
                FROM (%s) parts GROUP BY player_id, entrant) totals
            LEFT JOIN players p ON p.id = totals.player_id WHERE totals.player_id NOT IN (%s)
            ORDER BY 1, 2, 3 LIMIT ? OFFSET ?""";

    /** A query for some of the scores that a table adds up. */
    private record Part(String query, List<Object> parameters) {}

    private final Follower follower;
    private final GameTypes types;

    Standings(Follower follower, GameTypes types) {
        this.follower = follower;
        this.types = types;
    }

    /** The types that have standings. */
    public List<String> types() {
        return types.all().stream()
                .filter(type -> type.ranking().isPresent())
                .map(GameDefinition::type)
                .toList();
    }

    public Ranking ranking(String type) {
        return types.find(type)
                .flatMap(GameDefinition::ranking)
                .orElseThrow(
                        () -> new Rejection("standings.none", Characters.excerpt(type), String.join(", ", types())));
    }

    /** The rows in the form that the game gives them. */
    public List<Record> of(String type, Period period, int limit, long skip) {
        Ranking ranking = ranking(type);
        List<Part> parts = partsOf(type, period);
        List<Standing> standings = follower.scan(tx -> switch (ranking.order()) {
            case WINS -> totals(tx, "CASE WHEN wins > 0 THEN starts ELSE 0 END", parts, limit, skip);
            case WINS_THEN_FEWEST_POINTS -> totals(tx, "points", parts, limit, skip);
            case WINS_THEN_MOST_POINTS -> totals(tx, "points DESC", parts, limit, skip);
            case ELO -> byRating(tx, Ratings.in(tx, type, period), limit, skip);
        });
        return standings.stream().map(ranking.row()).toList();
    }

    /** These players from the best rated down. Equals keep their order. */
    public List<UUID> byRating(String type, List<UUID> players) {
        if (ranking(type).order() != Ranking.Order.ELO) {
            throw new Rejection("standings.no-ratings", type);
        }
        ToDoubleFunction<UUID> rating = ratings(type);
        return players.stream()
                .sorted(Comparator.comparingDouble(rating).reversed())
                .toList();
    }

    /** Everyone's rating as it stands. In a game that keeps none, all have the one that a newcomer gets. */
    public ToDoubleFunction<UUID> ratings(String type) {
        Map<UUID, Double> known = types.isRated(type)
                ? follower.scan(tx -> Ratings.in(tx, type, Period.ALWAYS)).stream()
                        .collect(Collectors.toMap(Elo.Rating::playerId, Elo.Rating::rating))
                : Map.of();
        return player -> known.getOrDefault(player, (double) Elo.START);
    }

    /** Whole days come from the sums. Only where a period begins or ends within a day are its scores read one by one. */
    private static List<Part> partsOf(String type, Period period) {
        if (period.equals(Period.ALWAYS)) {
            return List.of(new Part(SUMS + "score_totals WHERE type = ?", List.of(type)));
        }
        String oneByOne = "SELECT " + SumTable.SCORE + SCORES_IN_A_PERIOD;
        Instant first =
                period.since().minusMillis(1).truncatedTo(ChronoUnit.DAYS).plus(1, ChronoUnit.DAYS);
        Instant end = period.until().truncatedTo(ChronoUnit.DAYS);
        if (!first.isBefore(end)) {
            return List.of(new Part(oneByOne, List.of(type, period.since(), period.until())));
        }
        return List.of(
                new Part(
                        SUMS + "daily_scores WHERE type = ? AND epoch_day >= ? AND epoch_day < ?",
                        List.of(
                                type,
                                ChronoUnit.DAYS.between(Instant.EPOCH, first),
                                ChronoUnit.DAYS.between(Instant.EPOCH, end))),
                new Part(oneByOne, List.of(type, period.since(), first)),
                new Part(oneByOne, List.of(type, end, period.until())));
    }

    private static List<Standing> totals(Transaction tx, String tieBreak, List<Part> parts, int limit, long skip) {
        String scores = parts.stream().map(Part::query).collect(Collectors.joining(" UNION ALL "));
        Stream<Object> parameters =
                Stream.concat(parts.stream().flatMap(part -> part.parameters().stream()), Stream.of(limit, skip));
        return tx.select(Standing.class, RANKS.formatted(tieBreak, scores, UNSHOWN), parameters.toArray());
    }

    private static List<Standing> byRating(Transaction tx, Collection<Elo.Rating> ratings, int limit, long skip) {
        Map<UUID, String> names =
                Roster.namesOf(tx, ratings.stream().map(Elo.Rating::playerId).toList());
        Function<Elo.Rating, String> name = rated -> names.getOrDefault(rated.playerId(), "");
        Set<UUID> unshown = Set.copyOf(tx.sql().queryForList(UNSHOWN, UUID.class));
        List<Standing> table = new ArrayList<>();
        ratings.stream()
                .filter(rated -> !unshown.contains(rated.playerId()))
                .sorted(Comparator.comparingLong((Elo.Rating rated) -> -Math.round(rated.rating()))
                        .thenComparing(name))
                .forEach(rated -> {
                    long rating = Math.round(rated.rating());
                    Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
                    long rank = above != null && above.points() == rating ? above.rank() : table.size() + 1;
                    table.add(new Standing(rank, name.apply(rated), "", rated.wins(), rated.starts(), rating));
                });
        return table.stream().skip(skip).limit(limit).toList();
    }
}
