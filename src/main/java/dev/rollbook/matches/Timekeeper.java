package dev.rollbook.matches;

import static java.util.Objects.requireNonNull;

import dev.rollbook.journal.DamagedGame;
import dev.rollbook.journal.UnknownFormat;
import dev.rollbook.play.Play;
import dev.rollbook.projections.Period;
import dev.rollbook.store.Store;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import dev.rollbook.table.Hosted;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Fires deadlines while a server or an interactive shell runs, and first makes good the time in which none did. */
@Component
public final class Timekeeper implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Timekeeper.class);
    private static final Duration TICK = Duration.ofMillis(500);

    /** A longer silence between two ticks means that this process, or its database, was away. */
    private static final Duration SILENCE = Duration.ofSeconds(3);

    private static final Duration SHORTEST_BEAT = Duration.ofSeconds(1);
    private static final Duration LONGEST_BEAT = Duration.ofSeconds(30);

    /** The original of an imported match runs on elsewhere, and a timeout here would part the two. */
    private static final String TIMED =
            "FROM matches m LEFT JOIN games g ON g.id = m.game_id WHERE m.deadline BETWEEN ? AND ? AND NOT g.imported";

    private static final String BOTS_TURN = "SELECT game_id FROM match_seats WHERE player_id = ? AND awaited = TRUE";

    private final Store store;
    private final Play play;
    private final Referee referee;
    private final ObjectProvider<TimedWork> others;
    private @Nullable ScheduledExecutorService ticker;
    private int keepers;
    private @Nullable Instant lastTick;
    private Instant lastBeat = Instant.EPOCH;

    Timekeeper(Store store, Play play, Referee referee, ObjectProvider<TimedWork> others) {
        this.others = others;
        this.store = store;
        this.play = play;
        this.referee = referee;
    }

    /** Keeps the time until the result is run, as often as this was called. */
    @SuppressWarnings("FutureReturnValueIgnored") // A tick reports its own failures.
    public synchronized Runnable keepTime() {
        if (keepers++ == 0) {
            ticker = Executors.newSingleThreadScheduledExecutor(work -> {
                Thread thread = new Thread(work, "timekeeper");
                thread.setDaemon(true);
                return thread;
            });
            ticker.scheduleWithFixedDelay(this::tickQuietly, 0, TICK.toMillis(), TimeUnit.MILLISECONDS);
        }
        return this::release;
    }

    /** One look at the clock. */
    public synchronized void tick() {
        Instant now = play.now();
        List<Instant> running = store.read(tx -> tx.sql()
                .query(
                        "SELECT m.deadline " + TIMED + " AND m.phase <> 'open' ORDER BY m.deadline LIMIT 1",
                        (row, index) -> requireNonNull(Table.instant(row, 1)),
                        between(Period.ALWAYS.until())));
        if (!running.isEmpty()) {
            Optional<Watch> watch =
                    store.read(tx -> tx.repository(WatchRepository.class).findById(Watch.ONLY));
            if (wasAway(watch, now)) {
                Instant since = Collections.max(List.of(
                        watch.map(seen -> seen.seenAt).orElse(Instant.EPOCH),
                        isRestored(watch) || lastTick == null ? Instant.EPOCH : lastTick));
                matches(Period.ALWAYS.until(), " AND m.phase <> 'open'")
                        .forEach(match -> referee.postpone(match, since));
            }
            beat(watch, now, running.get(0));
            store.read(tx -> tx.sql().queryForList(BOTS_TURN, Long.class, Hosted.BOT))
                    .forEach(this::follow);
        }
        matches(now, "").forEach(match -> referee.timeOut(match).ifPresent(referee::follow));
        lastTick = play.now();
        others.forEach(work -> work.doWhatIsDue(now));
    }

    /** No thread is interrupted: that could cut a write short. */
    @Override
    public synchronized void close() {
        if (ticker != null) {
            ticker.shutdown();
        }
        ticker = null;
        lastTick = null;
        keepers = 0;
    }

    private synchronized void release() {
        if (--keepers <= 0) {
            close();
        }
    }

    private synchronized void tickQuietly() {
        try {
            if (ticker != null) {
                tick();
            }
        } catch (RuntimeException e) {
            LOG.debug("Deadlines were not looked at", e);
        }
    }

    /** Whether no process kept the time until now. On H2 there is no other that could have. */
    private boolean wasAway(Optional<Watch> watch, Instant now) {
        boolean awayItself = lastTick == null || lastTick.plus(SILENCE).isBefore(now);
        boolean anotherRuns = store.read(Transaction::isShared)
                && watch.filter(seen -> seen.nextBy.isAfter(now)).isPresent();
        return isRestored(watch) || (awayItself && !anotherRuns);
    }

    /** A restore brings back deadlines that nobody could meet, and an older note of the time with them. */
    private boolean isRestored(Optional<Watch> watch) {
        return watch.map(seen -> seen.seenAt).orElse(Instant.EPOCH).isBefore(lastBeat);
    }

    /** Each note is a synced write, so they are rare while the nearest deadline is far off. */
    private void beat(Optional<Watch> watch, Instant now, Instant nearest) {
        Duration pause = Collections.min(List.of(
                LONGEST_BEAT,
                Collections.max(
                        List.of(SHORTEST_BEAT, Duration.between(now, nearest).dividedBy(10)))));
        if (isRestored(watch)
                || watch.filter(seen -> seen.seenAt.plus(pause).isAfter(now)).isEmpty()) {
            store.change(tx -> tx.repository(WatchRepository.class)
                    .save(new Watch(now, now.plus(pause).plus(SILENCE))));
            lastBeat = store.read(Transaction::isShared) ? now.minus(SILENCE) : now;
        }
    }

    private void follow(long match) {
        try {
            referee.follow(play.load(match));
        } catch (DamagedGame | UnknownFormat e) {
            LOG.debug("Match {} does not open", match, e);
        }
    }

    private List<Long> matches(Instant dueBy, String condition) {
        return store.read(
                tx -> tx.sql().queryForList("SELECT m.game_id " + TIMED + condition, Long.class, between(dueBy)));
    }

    private static Object[] between(Instant until) {
        return new Object[] {Instant.EPOCH.atOffset(ZoneOffset.UTC), until.atOffset(ZoneOffset.UTC)};
    }
}
