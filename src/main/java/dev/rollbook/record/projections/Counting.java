package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one answer to whether a game counts in the standings, and if not, why. */
@Component
public final class Counting {

    private static final String DAILY_LIMIT = "daily-limit";
    private static final long MEMO_BYTES = 1 << 20;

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

    /** All on which the daily limit depends, within one edition of the store. */
    private record Meeting(long game, List<UUID> players, boolean over, Instant day, long endings) {}

    private final Store store;
    private final Follower follower;
    private final Projector projector;
    private final GameTypes types;
    private final Clock clock;
    private final Games games;
    private final Memo<Long, Optional<String>> lasting;
    private final Memo<Meeting, Boolean> overTheLimit;

    /** How many games of each player this process has ended. Players share counts, which only costs a look. */
    private final AtomicLongArray endings = new AtomicLongArray(4096);

    Counting(Store store, Follower follower, Projector projector, GameTypes types, Clock clock, Games games) {
        this.store = store;
        this.follower = follower;
        this.projector = projector;
        this.types = types;
        this.clock = clock;
        this.games = games;
        this.lasting = new Memo<>(store, MEMO_BYTES, (game, reason) -> 150);
        this.overTheLimit = new Memo<>(
                store,
                MEMO_BYTES,
                (meeting, over) -> 250 + 40 * meeting.players().size());
    }

    /** Call it for each command that is stored, before anyone is told of it. */
    public void noteMove(Game<?, ?, ?> game) {
        if (game.state().isOver()) {
            Seated.playersOf(game).forEach(player -> endings.incrementAndGet(slotOf(player)));
        }
    }

    /**
     * Null if it counts, or for an unfinished game, if nothing rules it out so far. Every move's answer asks this, so it
     * takes what it can from the game in hand.
     */
    public @Nullable String whyNot(Game<?, ?, ?> game) {
        String type = game.type();
        String own = lasting.get(game.number(), () -> lastingReason(game.number()))
                .or(() -> RulesFailed.guard(type, () -> projector.whyUnranked(game)))
                .or(() -> withoutStandings(type))
                .orElse(null);
        if (own != null || !types.isRated(type)) {
            return own;
        }
        List<UUID> players = Seated.playersOf(game);
        Meeting meeting = new Meeting(
                game.number(),
                players,
                game.state().isOver(),
                today(),
                players.stream()
                        .mapToLong(player -> endings.get(slotOf(player)))
                        .sum());
        return overTheLimit.get(meeting, () -> isOverTheLimit(game, players)) ? DAILY_LIMIT : null;
    }

    /** The same from a game's rows. */
    @Nullable
    String whyNot(Transaction tx, long number, UUID id, String type, @Nullable String own, @Nullable Instant ended) {
        if (own != null || !types.isRated(type)) {
            return Optional.ofNullable(own).or(() -> withoutStandings(type)).orElse(null);
        }
        List<UUID> players =
                tx.sql().queryForList("SELECT player_id FROM match_seats WHERE game_id = ?", UUID.class, number);
        return hasPairAtItsLimit(tx, id, type, players, ended) ? DAILY_LIMIT : null;
    }

    /** It waits for the follower only if another game's ending could matter. */
    private boolean isOverTheLimit(Game<?, ?, ?> game, List<UUID> players) {
        Instant ended = game.state().isOver() ? game.stored().latestCommand().time() : null;
        Function<Transaction, Boolean> atLimit =
                tx -> hasPairAtItsLimit(tx, game.stored().header().id(), game.type(), players, ended);
        record Seen(boolean atLimit, List<Backlog.Ending> endings) {}
        Seen seen = store.read(tx -> new Seen(atLimit.apply(tx), Backlog.endings(tx)));

        boolean mayChange = seen.endings().stream()
                .anyMatch(ending -> ending.game() != game.number() && seatsAPairOf(players, ending));
        return mayChange ? follower.read(atLimit) : seen.atLimit();
    }

    private Instant today() {
        return clock.instant().truncatedTo(ChronoUnit.DAYS);
    }

    private int slotOf(UUID player) {
        return Math.floorMod(player.hashCode(), endings.length());
    }

    private Optional<String> lastingReason(long game) {
        return store.read(tx -> tx.sql().queryForList(LASTING_REASON, String.class, game)).stream()
                .filter(Objects::nonNull)
                .findFirst();
    }

    private Optional<String> withoutStandings(String type) {
        return types.find(type).flatMap(GameDefinition::ranking).isEmpty()
                ? Optional.of("no-standings")
                : Optional.empty();
    }

    private boolean seatsAPairOf(List<UUID> players, Backlog.Ending ending) {
        try {
            return Seated.playersOf(games.loadWith(ending.game(), ending.command())).stream()
                            .filter(players::contains)
                            .count()
                    > 1;
        } catch (DamagedGame | UnknownFormat | Rejection e) {
            // The follower could make nothing of it either.
            return false;
        }
    }

    private boolean hasPairAtItsLimit(
            Transaction tx, UUID id, String type, List<UUID> players, @Nullable Instant ended) {
        // A game in play comes after all that have ended today.
        Instant time =
                requireNonNullElse(ended, today().plus(1, ChronoUnit.DAYS).minusMillis(1));
        Object seated = players.toArray(UUID[]::new);
        return tx.hasRow(
                PAIR_AT_ITS_LIMIT, seated, seated, time.truncatedTo(ChronoUnit.DAYS), time, time, id, id, type);
    }
}
