package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Ranking;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one answer to whether a game counts in the standings, and if not, why. */
@Component
public final class Counting {

    private static final String LASTING_REASON =
            "SELECT " + Unranked.WHY_WHATEVER_IS_PLAYED + " FROM games g WHERE g.id = ?";

    /**
     * Finds two of a match's players who had reached {@link Elo#MEETINGS_IN_A_DAY} before it. Outer joins keep H2 from
     * reordering the tables, which would cost it the indexes.
     */
    private static final String PAIR_AT_ITS_LIMIT = """
            SELECT 1 FROM UNNEST(CAST(? AS UUID ARRAY)) AS a (one), UNNEST(CAST(? AS UUID ARRAY)) AS b (other)
            WHERE a.one < b.other AND EXISTS (
                SELECT 1 FROM match_seats x LEFT JOIN games g ON g.id = x.game_id
                WHERE x.player_id = a.one AND x.ended_at BETWEEN ? AND ? AND (x.ended_at < ? OR g.uuid < ?) AND g.uuid <> ?
                  AND EXISTS (SELECT 1 FROM scores s WHERE s.game_id = x.game_id AND s.player_id = b.other)
                  AND g.type = ? AND %s LIMIT 1 OFFSET %d)
            LIMIT 1""".formatted(Unranked.IS_RANKED, Elo.MEETINGS_IN_A_DAY - 1);

    private final Store store;
    private final Follower follower;
    private final Projector projector;
    private final GameTypes types;
    private final Clock clock;

    Counting(Store store, Follower follower, Projector projector, GameTypes types, Clock clock) {
        this.store = store;
        this.follower = follower;
        this.projector = projector;
        this.types = types;
        this.clock = clock;
    }

    /**
     * Null if it counts, or for an unfinished game, if nothing rules it out so far. Every move's answer asks this, so it
     * takes what it can from the game in hand, and waits for the follower only if another game's ending could matter.
     */
    public @Nullable String whyNot(Game<?, ?, ?> game) {
        Optional<String> ofMoves = RulesFailed.guard(game.type(), () -> projector.whyUnranked(game));
        Instant ended = game.state().isOver() ? game.stored().latestCommand().time() : null;
        Function<Transaction, Optional<String>> reason = tx -> {
            Optional<String> own = tx.sql().queryForList(LASTING_REASON, String.class, game.number()).stream()
                    .filter(Objects::nonNull)
                    .findFirst()
                    .or(() -> ofMoves);
            return whyNot(tx, game.stored().header().id(), game.type(), own, () -> Seated.playersOf(game), ended);
        };
        record Answer(Optional<String> reason, boolean mayChange) {}
        Answer answer = store.read(tx -> {
            Optional<String> soFar = reason.apply(tx);
            return new Answer(
                    soFar, soFar.isEmpty() && isRated(game.type()) && Backlog.endsAGameBesides(tx, game.number()));
        });
        return (answer.mayChange() ? follower.read(reason) : answer.reason()).orElse(null);
    }

    /** The same from a game's rows. */
    @Nullable
    String whyNot(Transaction tx, long number, UUID id, String type, @Nullable String own, @Nullable Instant ended) {
        String seated = "SELECT player_id FROM match_seats WHERE game_id = ?";
        return whyNot(
                        tx,
                        id,
                        type,
                        Optional.ofNullable(own),
                        () -> tx.sql().queryForList(seated, UUID.class, number),
                        ended)
                .orElse(null);
    }

    private Optional<String> whyNot(
            Transaction tx,
            UUID id,
            String type,
            Optional<String> own,
            Supplier<List<UUID>> players,
            @Nullable Instant ended) {
        if (own.isPresent() || types.find(type).flatMap(GameDefinition::ranking).isEmpty()) {
            return Optional.of(own.orElse("no-standings"));
        }
        if (!isRated(type)) {
            return Optional.empty();
        }
        OffsetDateTime time = requireNonNullElse(ended, clock.instant()).atOffset(ZoneOffset.UTC);
        Object seated = players.get().toArray(UUID[]::new);
        return tx
                .sql()
                .queryForList(
                        PAIR_AT_ITS_LIMIT, seated, seated, time.truncatedTo(ChronoUnit.DAYS), time, time, id, id, type)
                .stream()
                .findFirst()
                .map(pair -> "daily-limit");
    }

    private boolean isRated(String type) {
        return types.find(type)
                .flatMap(GameDefinition::ranking)
                .filter(ranking -> ranking.order() == Ranking.Order.ELO)
                .isPresent();
    }
}
