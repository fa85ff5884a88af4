package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Ranking;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.stereotype.Component;

/**
 * Stores where {@link Elo} stands after the {@linkplain Tallies tallied} games. A rating depends on every earlier game,
 * so none can be taken out: the stored ratings are dropped then, and worked out again from the start.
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
    private static final String RESULTS = "SELECT s.game_id, s.player_id, s.won, s.scored_at";
    private static final String IN_ORDER = " ORDER BY s.scored_at, g.uuid, s.slot";

    private final GameTypes types;

    Ratings(GameTypes types) {
        this.types = types;
    }

    static void dropIfTheyCount(Transaction tx, List<Long> games) {
        String scored = "SELECT DISTINCT s.type" + SumTable.RANKED_SCORES.formatted(SumTable.GIVEN_GAMES);
        tx.sql()
                .queryForList(scored, String.class, (Object) games.toArray(Long[]::new))
                .forEach(type -> tx.sql().update("DELETE FROM rated_until " + OF_TYPE, type));
    }

    /** The ratings from the games of a period alone. */
    static Collection<Elo.Rating> in(Transaction tx, String type, Period period) {
        Optional<Collection<Elo.Rating>> known = period.equals(Period.ALWAYS) ? upToDate(tx, type) : Optional.empty();
        return known.orElseGet(() -> fromTheStart(tx, type, period, "").ratings());
    }

    /** The day's meetings can far outnumber the players, and only a result that is still to be rated needs them. */
    private static Optional<Collection<Elo.Rating>> upToDate(Transaction tx, String type) {
        List<Elo.Contest> results = resultsOf(tx, SumTable.UNTALLIED_GAMES, type);
        return results.isEmpty()
                ? UNTIL.select(tx, OF_TYPE, type).stream().findFirst().map(until -> RATINGS.select(tx, OF_TYPE, type))
                : stored(tx, type).flatMap(elo -> continued(elo, results)).map(Elo::ratings);
    }

    /** Takes in games that have just been tallied. */
    void add(Transaction tx, List<Long> games) {
        for (String type : ratedTypes()) {
            List<Elo.Contest> results = resultsOf(tx, SumTable.GIVEN_GAMES, games.toArray(Long[]::new), type);
            if (!results.isEmpty() || UNTIL.select(tx, OF_TYPE, type).isEmpty()) {
                Elo elo = stored(tx, type)
                        .flatMap(before -> continued(before, results))
                        .orElseGet(() -> ofTallied(tx, type));
                RATINGS.change(tx, RATINGS.select(tx, OF_TYPE, type), List.copyOf(elo.ratings()));
                MEETINGS.change(tx, MEETINGS.select(tx, OF_TYPE, type), List.copyOf(elo.meetings()));
                UNTIL.save(tx, new RatedUntil(type, elo.latest()));
            }
        }
    }

    /** Whether all stored ratings follow from the scores. */
    boolean hold(Transaction tx) {
        return ratedTypes().stream()
                .allMatch(type -> stored(tx, type)
                        .map(stored -> contentOf(stored).equals(contentOf(ofTallied(tx, type))))
                        .orElse(true));
    }

    private List<String> ratedTypes() {
        return types.all().stream()
                .filter(type -> type.ranking()
                        .filter(ranking -> ranking.order() == Ranking.Order.ELO)
                        .isPresent())
                .map(GameDefinition::type)
                .toList();
    }

    private static List<Object> contentOf(Elo elo) {
        return List.of(Set.copyOf(elo.ratings()), Set.copyOf(elo.meetings()), elo.latest());
    }

    private static Optional<Elo> stored(Transaction tx, String type) {
        return UNTIL.select(tx, OF_TYPE, type).stream()
                .findFirst()
                .map(until -> new Elo(
                        type, RATINGS.select(tx, OF_TYPE, type), MEETINGS.select(tx, OF_TYPE, type), until.latest()));
    }

    /** Nothing, if one of the results belongs among those that are already in. */
    private static Optional<Elo> continued(Elo elo, List<Elo.Contest> results) {
        if (!results.isEmpty() && !results.get(0).endedAt().isAfter(elo.latest())) {
            return Optional.empty();
        }
        results.forEach(elo::add);
        return Optional.of(elo);
    }

    private static Elo ofTallied(Transaction tx, String type) {
        return fromTheStart(tx, type, Period.ALWAYS, " AND " + Tallies.IS_TALLIED);
    }

    /** Meetings are counted from midnight, so a period that begins within a day rates the games that any other does. */
    private static Elo fromTheStart(Transaction tx, String type, Period period, String condition) {
        Elo elo = new Elo(type);
        read(
                tx,
                Standings.SCORES_IN_A_PERIOD + condition,
                game -> {
                    if (game.endedAt().isBefore(period.since())) {
                        elo.meet(game);
                    } else {
                        elo.add(game);
                    }
                },
                type,
                period.since().truncatedTo(ChronoUnit.DAYS).atOffset(ZoneOffset.UTC),
                period.until().atOffset(ZoneOffset.UTC));
        return elo;
    }

    /** The last parameter is the type. */
    private static List<Elo.Contest> resultsOf(Transaction tx, String games, Object... parameters) {
        List<Elo.Contest> results = new ArrayList<>();
        read(tx, SumTable.RANKED_SCORES.formatted(games) + " AND s.type = ?", results::add, parameters);
        return results;
    }

    private static void read(Transaction tx, String from, Consumer<Elo.Contest> visitor, Object... parameters) {
        tx.sql()
                .query(
                        RESULTS + from + IN_ORDER,
                        (ResultSetExtractor<Boolean>) rows -> {
                            for (boolean more = rows.next(); more; ) {
                                long game = rows.getLong(1);
                                Instant endedAt = requireNonNull(RecordTable.instant(rows, 4));
                                Map<UUID, Boolean> won = new LinkedHashMap<>();
                                for (; more && rows.getLong(1) == game; more = rows.next()) {
                                    won.merge(rows.getObject(2, UUID.class), rows.getBoolean(3), Boolean::logicalOr);
                                }
                                visitor.accept(new Elo.Contest(
                                        endedAt,
                                        won.entrySet().stream()
                                                .map(one -> new Elo.Result(one.getKey(), one.getValue()))
                                                .toList()));
                            }
                            return true;
                        },
                        parameters);
    }
}
