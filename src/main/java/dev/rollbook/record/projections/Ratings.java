package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Sql;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.stereotype.Component;

/**
 * Stores where {@link Elo} stood a little while ago, and a reader goes on from there. A rating depends on every earlier
 * game, so a change among those that are in drops the stored ratings, and they are worked out again from the start.
 */
@Component
final class Ratings {

    /** A type without this row has no stored ratings, whatever the other two tables hold. */
    record RatedUntil(String type, Instant latest) {}

    private static final RecordTable<RatedUntil> UNTIL = new RecordTable<>("rated_until", RatedUntil.class, 1);
    private static final RecordTable<Elo.Rating> RATINGS = new RecordTable<>("ratings", Elo.Rating.class, 2);
    private static final RecordTable<Elo.Meetings> MEETINGS =
            new RecordTable<>("rated_meetings", Elo.Meetings.class, 3);

    static final List<String> TABLES = List.of(UNTIL.name(), RATINGS.name(), MEETINGS.name());

    private static final String OF_TYPE = "WHERE type = ?";
    private static final String RESULTS =
            "SELECT s.game_id, s.player_id, s.won, s.scored_at, COALESCE(s.place, CASE WHEN s.won THEN 1 ELSE 2 END)";
    private static final String IN_ORDER = " ORDER BY s.scored_at, g.uuid, s.slot";

    /** Games are not stored quite in the order of their times, so the latest ones are left out for this long. */
    private static final Duration MARGIN = Duration.ofSeconds(10);

    private static final String TAKEN_IN = "SELECT s.*" + SumTable.RANKED_SCORES
            + " AND s.scored_at <= (SELECT r.latest FROM rated_until r WHERE r.type = s.type)";

    private final GameTypes types;
    private final Clock clock;

    Ratings(GameTypes types, Clock clock) {
        this.types = types;
        this.clock = clock;
    }

    /** The scores of these games that lie within the stored ratings. */
    static Set<Map<String, Object>> resultsTakenIn(Transaction tx, List<Long> games) {
        return Set.copyOf(tx.sql().queryForList(TAKEN_IN, (Object) games.toArray(Long[]::new)));
    }

    static void dropIfChanged(Transaction tx, Set<Map<String, Object>> before, Set<Map<String, Object>> after) {
        Stream.concat(before.stream(), after.stream())
                .filter(score -> before.contains(score) != after.contains(score))
                .map(score -> requireNonNull(score.get("type")))
                .distinct()
                .forEach(type -> tx.sql().update("DELETE FROM rated_until " + OF_TYPE, type));
    }

    /** The ratings from the games of a period alone. */
    static Collection<Elo.Rating> in(Transaction tx, String type, Period period) {
        if (!period.equals(Period.ALWAYS)) {
            return fromTheStart(tx, type, period.since(), period.until()).ratings();
        }
        return until(tx, type, period.until()).ratings();
    }

    /** Takes in the games that are older than the margin, once one of them is older than twice that. */
    void advance(Transaction tx) {
        Instant until = Times.now(clock).minus(MARGIN);
        for (String type : ratedTypes()) {
            String waiting = "SELECT s.game_id" + Standings.SCORES_IN_A_PERIOD + " LIMIT 1";
            Instant latest = latest(tx, type).orElse(Instant.EPOCH);
            if (tx.hasRow(waiting, type, latest.plusMillis(1), until.minus(MARGIN))) {
                Elo elo = until(tx, type, until);
                RATINGS.change(tx, RATINGS.select(tx, OF_TYPE, type), List.copyOf(elo.ratings()));
                MEETINGS.change(tx, MEETINGS.select(tx, OF_TYPE, type), List.copyOf(elo.meetings()));
                UNTIL.change(tx, UNTIL.select(tx, OF_TYPE, type), List.of(new RatedUntil(type, elo.latest())));
            }
        }
    }

    /** Whether all stored ratings follow from the scores. */
    boolean hold(Transaction tx) {
        return ratedTypes().stream()
                .allMatch(type -> stored(tx, type).stream().allMatch(stored -> {
                    Elo fresh = fromTheStart(
                            tx, type, Period.ALWAYS.since(), stored.latest().plusMillis(1));
                    return contentOf(stored).equals(contentOf(fresh));
                }));
    }

    private List<String> ratedTypes() {
        return types.names().stream().filter(types::isRated).toList();
    }

    private static List<Object> contentOf(Elo elo) {
        return List.of(Set.copyOf(elo.ratings()), Set.copyOf(elo.meetings()), elo.latest());
    }

    private static Optional<Instant> latest(Transaction tx, String type) {
        return UNTIL.select(tx, OF_TYPE, type).stream().findFirst().map(RatedUntil::latest);
    }

    private static Optional<Elo> stored(Transaction tx, String type) {
        return latest(tx, type)
                .map(latest ->
                        new Elo(type, RATINGS.select(tx, OF_TYPE, type), MEETINGS.select(tx, OF_TYPE, type), latest));
    }

    /** The stored ratings, with the games that ended after them and before this time. */
    private static Elo until(Transaction tx, String type, Instant until) {
        Elo elo = stored(tx, type).orElseGet(() -> new Elo(type));
        read(tx, type, elo.latest().plusMillis(1), until, elo::add);
        return elo;
    }

    /** Meetings are counted from midnight, so a period that begins within a day rates the games that any other does. */
    private static Elo fromTheStart(Transaction tx, String type, Instant since, Instant until) {
        Elo elo = new Elo(type);
        read(tx, type, since.truncatedTo(ChronoUnit.DAYS), until, game -> {
            if (game.endedAt().isBefore(since)) {
                elo.meet(game);
            } else {
                elo.add(game);
            }
        });
        return elo;
    }

    private static void read(Transaction tx, String type, Instant since, Instant until, Consumer<Elo.Contest> visitor) {
        ResultSetExtractor<Boolean> gameByGame = rows -> {
            for (boolean more = rows.next(); more; ) {
                long game = rows.getLong(1);
                Instant endedAt = requireNonNull(Sql.instant(rows, 4));
                Map<UUID, Elo.Result> best = new LinkedHashMap<>();
                for (; more && rows.getLong(1) == game; more = rows.next()) {
                    UUID player = rows.getObject(2, UUID.class);
                    best.merge(player, new Elo.Result(player, rows.getBoolean(3), rows.getInt(5)), Elo.Result::best);
                }
                visitor.accept(new Elo.Contest(endedAt, List.copyOf(best.values())));
            }
            return true;
        };
        tx.sql().query(RESULTS + Standings.SCORES_IN_A_PERIOD + IN_ORDER, gameByGame, type, since, until);
    }
}
