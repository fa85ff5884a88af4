package dev.rollbook.play.matches;

import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/**
 * Fires deadlines while a server or an interactive shell runs. First it makes good the time in which no move could be
 * stored: because none ran, or because the store was away, full or held by other work.
 */
@Component
public final class Timekeeper implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Timekeeper.class);
    private static final Duration TICK = Duration.ofMillis(500);

    /** A longer silence between two steps means that this process, or its database, was away or held up. */
    private static final Duration SILENCE = Duration.ofSeconds(3);

    private static final Duration BETWEEN_SWEEPS = Duration.ofSeconds(10);
    private static final Duration SHORTEST_BEAT = Duration.ofSeconds(1);
    private static final Duration LONGEST_BEAT = Duration.ofSeconds(30);

    /** The original of an imported match runs on elsewhere, and a timeout here would part the two. */
    private static final String TIMED = """
            SELECT m.game_id, m.deadline, m.phase <> 'open' FROM matches m LEFT JOIN games g ON g.id = m.game_id
            WHERE m.deadline BETWEEN ? AND ? AND NOT g.imported AND g.type = ANY (?) AND NOT (m.game_id = ANY (?))""";

    private static final String RUNNING = " AND m.phase <> 'open'";

    private record Timed(long game, Instant deadline, boolean running) {}

    private static final String BOTS_TURN = "SELECT game_id FROM matches WHERE bot_awaited = TRUE";

    private final Store store;
    private final Follower follower;
    private final Referee referee;
    private final GameTypes types;
    private final TaskQueue tasks;

    /** Overdue matches that took no timeout, such as damaged ones. They are tried again at the next sweep. */
    private final Set<Long> stuck = new HashSet<>();

    private final ObjectProvider<TimedWork> others;
    private final Games games;
    private final Clock clock;
    private @Nullable ScheduledExecutorService ticker;
    private int keepers;
    private @Nullable Instant lastStep;

    /** Since when no move may have been stored. The epoch if only the store's own note can tell. */
    private @Nullable Instant awaySince = Instant.EPOCH;

    private Instant lastSweep = Instant.EPOCH;
    private Instant lastBeat = Instant.EPOCH;

    Timekeeper(
            Store store,
            Referee referee,
            GameTypes types,
            ObjectProvider<TimedWork> others,
            TaskQueue tasks,
            Follower follower,
            Games games,
            Clock clock) {
        this.store = store;
        this.referee = referee;
        this.types = types;
        this.others = others;
        this.tasks = tasks;
        this.follower = follower;
        this.games = games;
        this.clock = clock;
    }

    /** Keeps the time until the result is run, as often as this was called. */
    @SuppressWarnings("FutureReturnValueIgnored") // A tick reports its own failures.
    public synchronized Runnable keepTime() {
        if (keepers++ == 0) {
            ticker = Executors.newSingleThreadScheduledExecutor(Daemons.named("timekeeper-"));
            ticker.scheduleWithFixedDelay(this::tickQuietly, 0, TICK.toMillis(), TimeUnit.MILLISECONDS);
        }
        return this::release;
    }

    /** One look at the clock. */
    public synchronized void tick() {
        try {
            keepDeadlines(step());
        } catch (RuntimeException e) {
            awaySince = Instant.EPOCH;
            throw e;
        }
        others.forEach(work -> work.doWhatIsDue(Times.now(clock)));
    }

    /** No thread is interrupted: that could cut a write short. */
    @Override
    public synchronized void close() {
        if (ticker != null) {
            ticker.shutdown();
        }
        ticker = null;
        lastStep = null;
        awaySince = Instant.EPOCH;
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
                tasks.startWhatIsDue();
                tick();
            }
        } catch (RuntimeException e) {
            LOG.debug("Deadlines were not looked at", e);
        }
    }

    /** It catches up once: under load, each look at the projections would otherwise cost a pass of the follower. */
    private void keepDeadlines(Instant now) {
        follower.catchUp();
        Optional<Timed> nearest = timed(Period.ALWAYS.until(), RUNNING + " ORDER BY m.deadline LIMIT 1").stream()
                .findFirst();
        if (nearest.isEmpty()) {
            awaySince = null;
        } else {
            Optional<Heartbeat> heartbeat = store.read(tx -> tx.find(Heartbeat.class, Heartbeat.ONLY));
            makeGood(heartbeat, now);
            beat(heartbeat, nearest.get().deadline());
            List<Long> botsTurn = store.read(tx -> tx.sql().queryForList(BOTS_TURN, Long.class));
            botsTurn.forEach(this::follow);
            if (!botsTurn.isEmpty()) {
                follower.catchUp();
            }
        }
        for (Timed match : timed(now, "")) {
            step();
            if (awaySince == null || !match.running()) {
                referee.timeOut(match.game()).ifPresentOrElse(referee::follow, () -> stuck.add(match.game()));
            }
        }
        if (!lastSweep.plus(BETWEEN_SWEEPS).isAfter(now)) {
            lastSweep = now;
            stuck.clear();
            // A restore, or a kill just after a ban, can leave such a player seated.
            referee.dismissBarredPlayers();
        }
    }

    /** Call it after anything that may have waited for the store. It returns the time. */
    private Instant step() {
        Instant now = Times.now(clock);
        if (awaySince == null && lastStep != null && lastStep.plus(SILENCE).isBefore(now)) {
            awaySince = lastStep;
        }
        lastStep = now;
        return now;
    }

    /** Puts off every running deadline by the time away, unless another node kept the time meanwhile. */
    private void makeGood(Optional<Heartbeat> heartbeat, Instant now) {
        Instant noted = heartbeat.map(seen -> seen.seenAt).orElse(Instant.EPOCH);
        boolean anotherRuns = store.isShared()
                && !noted.equals(lastBeat)
                && heartbeat.filter(seen -> seen.nextBy.isAfter(now)).isPresent();
        boolean restored = isRestored(heartbeat);
        Instant away = awaySince;
        awaySince = null;
        if (restored || away != null) {
            Instant since = restored || anotherRuns || away == null ? noted : Collections.max(List.of(noted, away));
            // What another node has let pass, it could not keep, as when it lacks the plug-in.
            Instant dueBy = anotherRuns && !restored ? since.minus(SILENCE) : Period.ALWAYS.until();
            stuck.clear();
            for (Timed match : timed(dueBy, RUNNING)) {
                referee.postpone(match.game(), since, since.minus(SILENCE));
                step();
            }
            follower.catchUp();
        }
    }

    /** A restore brings back deadlines that nobody could meet, and an older note of the time with them. */
    private boolean isRestored(Optional<Heartbeat> heartbeat) {
        Duration clocksApart = store.isShared() ? SILENCE : Duration.ZERO;
        return heartbeat.map(seen -> seen.seenAt).orElse(Instant.EPOCH).isBefore(lastBeat.minus(clocksApart));
    }

    /**
     * Notes the time in the store, which also shows whether a move could be stored now. Each note is a synced write, so
     * they are rare while the store is idle and the nearest deadline is far off.
     */
    private void beat(Optional<Heartbeat> heartbeat, Instant nearest) {
        Instant now = step();
        Duration pause = Collections.min(List.of(
                LONGEST_BEAT,
                Collections.max(
                        List.of(SHORTEST_BEAT, Duration.between(now, nearest).dividedBy(10)))));
        if (isRestored(heartbeat)
                || !nearest.isAfter(now)
                || store.writesInProgress() > 0
                || heartbeat
                        .filter(seen -> seen.seenAt.plus(pause).isAfter(now))
                        .isEmpty()) {
            store.append(0, tx -> tx.save(new Heartbeat(now, now.plus(pause).plus(SILENCE))));
            lastBeat = now;
        }
    }

    private void follow(long match) {
        try {
            referee.follow(games.load(match));
        } catch (DamagedGame | UnknownFormat e) {
            LOG.debug("Match {} does not open", match, e);
        }
    }

    /** Matches whose plug-in is gone are left out, since they take no command. */
    private List<Timed> timed(Instant dueBy, String more) {
        return store.read(tx -> tx.select(
                Timed.class,
                TIMED + more,
                Instant.EPOCH,
                dueBy,
                types.names().toArray(String[]::new),
                stuck.toArray(Long[]::new)));
    }
}
