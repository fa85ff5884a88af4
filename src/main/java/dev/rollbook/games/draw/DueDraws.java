package dev.rollbook.games.draw;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.play.matches.TimedWork;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Seals a draw when its list closes, and settles it when its round is out. What is due is read from the store, so it
 * outlasts a restart. Of two nodes that both try, the journal lets one win.
 */
@Component
public final class DueDraws implements TimedWork, AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(DueDraws.class);

    /** The original of an imported draw goes on elsewhere, and a command here would part the two. */
    private static final String DUE = """
            WHERE due_at BETWEEN ? AND ? AND NOT (SELECT imported FROM games WHERE id = game_id) ORDER BY due_at""";

    private static final Duration RELAY_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

    /** Times are those of {@link System#nanoTime}. */
    private record Retry(long firstTry, long nextTry) {

        /** The pause grows with the wait, so a relay that is away for a day is not asked twice a second. */
        Retry later(long now) {
            return new Retry(firstTry, now + Math.min((now - firstTry) / 4, LONGEST_PAUSE.toNanos()));
        }
    }

    private final Store store;
    private final Draws draws;
    private final StoredDraws stored;
    private final BeaconRelays relays;
    private final Clock clock;
    private final Map<DrawRow, Retry> retries = new ConcurrentHashMap<>();
    private final Set<Long> beingTried = ConcurrentHashMap.newKeySet();
    private final ExecutorService workers = Executors.newFixedThreadPool(4, Daemons.named("draws"));

    DueDraws(Store store, Draws draws, StoredDraws stored, BeaconRelays relays, Clock clock) {
        this.store = store;
        this.draws = draws;
        this.stored = stored;
        this.relays = relays;
        this.clock = clock;
    }

    @Override
    public void doWhatIsDue(Instant now) {
        List<DrawRow> due = store.read(tx ->
                DrawRow.TABLE.select(tx, DUE, Instant.EPOCH.atOffset(ZoneOffset.UTC), now.atOffset(ZoneOffset.UTC)));
        retries.keySet().retainAll(Set.copyOf(due));
        long tick = System.nanoTime();
        for (DrawRow row : due) {
            Retry retry = retries.computeIfAbsent(row, first -> new Retry(tick, tick));
            if (tick - retry.nextTry() >= 0 && beingTried.add(row.gameId())) {
                workers.execute(() -> attempt(row));
            }
        }
    }

    /** The draw with what is due in it done, for a command that runs while nothing keeps the time. */
    public Game<Draw, ?, ?> caughtUp(long number) {
        Game<Draw, ?, ?> game = stored.get(number);
        if (!isOverdue(game)) {
            return game;
        }
        carryOut(DrawRow.of(number, game.state()), BeaconRelays.SHORT_TIMEOUT);
        return stored.get(number);
    }

    public boolean isOverdue(Game<Draw, ?, ?> game) {
        Instant due = DrawRow.of(game.number(), game.state()).dueAt();
        return due != null && !due.isAfter(Times.now(clock)) && !game.stored().imported();
    }

    /** No thread is interrupted: that could cut a write short. */
    @Override
    public void close() {
        workers.shutdown();
    }

    private void attempt(DrawRow row) {
        try {
            if (!workers.isShutdown()) {
                carryOut(row, RELAY_TIMEOUT);
            }
        } catch (RuntimeException e) {
            if (!workers.isShutdown()) {
                LOG.warn("Draw {} is due, and will be tried again: {}", row.gameId(), e.toString());
            }
        } finally {
            retries.computeIfPresent(row, (same, retry) -> retry.later(System.nanoTime()));
            beingTried.remove(row.gameId());
        }
    }

    private void carryOut(DrawRow row, Duration timeout) {
        Long round = row.beaconRound();
        if (round != null) {
            relays.signatureOf(round, timeout).ifPresent(value -> draws.settle(row.gameId(), value));
            return;
        }
        try {
            draws.close(row.gameId());
        } catch (Rejection e) {
            if (stored.get(row.gameId()).state().phase() == DrawPhase.OPEN) {
                throw e;
            }
        }
    }
}
