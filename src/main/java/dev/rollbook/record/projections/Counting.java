package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Ranking;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.store.RecordTable;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one answer to whether a game counts in the standings, and if not, why. */
@Component
public final class Counting {

    private static final String OWN_REASON = "SELECT g.type, " + Unranked.WHY + " FROM games g WHERE g.id = ?";

    private static final String ENDED =
            "SELECT g.uuid, t.ended_at FROM games g LEFT JOIN match_seats t ON t.game_id = g.id AND t.seat = 1 WHERE g.id = ?";

    /**
     * Finds two seats of a match whose players had reached {@link Elo#MEETINGS_IN_A_DAY} before it. Outer joins keep H2
     * from reordering the tables, which would cost it the indexes.
     */
    private static final String PAIR_AT_ITS_LIMIT = """
            SELECT a.seat FROM match_seats a LEFT JOIN match_seats b ON b.game_id = a.game_id
            WHERE a.game_id = ? AND b.seat > a.seat AND EXISTS (
                SELECT 1 FROM match_seats x LEFT JOIN games g ON g.id = x.game_id
                WHERE x.player_id = a.player_id AND x.ended_at BETWEEN ? AND ? AND (x.ended_at < ? OR g.uuid < ?)
                  AND EXISTS (SELECT 1 FROM scores s WHERE s.game_id = x.game_id AND s.player_id = b.player_id)
                  AND g.type = ? AND %s LIMIT 1 OFFSET %d)
            LIMIT 1""".formatted(Unranked.IS_RANKED, Elo.MEETINGS_IN_A_DAY - 1);

    private final Store store;
    private final GameTypes types;
    private final Clock clock;

    Counting(Store store, GameTypes types, Clock clock) {
        this.store = store;
        this.types = types;
        this.clock = clock;
    }

    /** Null if it counts, or for an unfinished game, if nothing rules it out so far. */
    public @Nullable String whyNot(long game) {
        return store
                .read(tx -> tx.sql()
                        .query(
                                OWN_REASON,
                                (row, index) ->
                                        Optional.ofNullable(whyNot(tx, game, row.getString(1), row.getString(2))),
                                game))
                .stream()
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
    }

    @Nullable
    String whyNot(Transaction tx, long game, String type, @Nullable String ownReason) {
        Optional<Ranking> ranking = types.find(type).flatMap(GameDefinition::ranking);
        if (ownReason != null || ranking.isEmpty()) {
            return requireNonNullElse(ownReason, "no-standings");
        }
        return ranking.get().order() == Ranking.Order.ELO && hasPairAtItsLimit(tx, game, type) ? "daily-limit" : null;
    }

    private boolean hasPairAtItsLimit(Transaction tx, long game, String type) {
        record Finish(UUID game, Instant time) {}
        Finish finish = requireNonNull(tx.sql()
                .queryForObject(
                        ENDED,
                        (row, index) -> new Finish(
                                row.getObject(1, UUID.class),
                                requireNonNullElse(RecordTable.instant(row, 2), clock.instant())),
                        game));
        OffsetDateTime time = finish.time().atOffset(ZoneOffset.UTC);
        return !tx.sql()
                .queryForList(
                        PAIR_AT_ITS_LIMIT, game, time.truncatedTo(ChronoUnit.DAYS), time, time, finish.game(), type)
                .isEmpty();
    }
}
