package dev.rollbook.record.projections;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.BacklogEntry;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.Task;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Takes in the {@link Backlog} in batches. It makes each game's projections, the totals, the ratings and the look-ups of
 * receipts and keys, and queues the work that the moves set off. All that is stored together with the removal of their
 * entries, so it happens once, whatever is killed and however many nodes follow.
 *
 * <p>Read projections through {@link #read} or {@link #scan}, and no answer is stale.
 */
@Component
public final class Follower implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Follower.class);

    /** How long moves gather before they are followed, unless a reader comes first. */
    private static final Duration DELAY = Duration.ofMillis(200);

    /** On H2 moves wait while a batch is written. */
    private static final int BATCH_COMMANDS = 500;

    /**
     * What follows from one game's entries. It is worked out before the turn to write, since it runs rules.
     *
     * @param rows none if the game is to keep those that it has
     */
    private record Followed(
            List<BacklogEntry> entries,
            List<ProjectedRow> rows,
            List<Long> receipts,
            Map<BacklogEntry, List<Task>> tasks) {

        static Followed nothingFrom(List<BacklogEntry> entries) {
            return new Followed(entries, List.of(), List.of(), Map.of());
        }

        long game() {
            return entries.get(0).game();
        }
    }

    private final Store store;
    private final Games games;
    private final Projector projector;
    private final TaskQueue tasks;
    private final ReentrantLock following = new ReentrantLock();
    private final AtomicBoolean awake = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(1, Daemons.named("follower-"));

    private volatile long passesBegun;
    private long latestPassDone;

    Follower(Store store, Games games, Projector projector, TaskQueue tasks) {
        this.store = store;
        this.games = games;
        this.projector = projector;
        this.tasks = tasks;
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    /** {@link Store#read}, with projections that show every move that was stored before this call. */
    public <T> T read(Function<Transaction, T> work) {
        catchUp();
        return store.read(work);
    }

    /** The same for {@link Store#scan}. */
    public <T> T scan(Function<Transaction, T> work) {
        catchUp();
        return store.scan(work);
    }

    /** Takes in every move that is stored by now. Call it outside any transaction. */
    public void catchUp() {
        long begunEarlier = passesBegun;
        if (following.isHeldByCurrentThread() || store.read(Backlog::isEmpty)) {
            return;
        }
        following.lock();
        try {
            // Readers who waited here together share one pass.
            if (latestPassDone <= begunEarlier) {
                long pass = passesBegun + 1;
                passesBegun = pass;
                takeIn(store.read(Backlog::entries));
                latestPassDone = pass;
            }
        } finally {
            following.unlock();
        }
    }

    /** Says that this process has added to the backlog. */
    @SuppressWarnings("FutureReturnValueIgnored") // It reports its own failures.
    public void wake() {
        if (awake.compareAndSet(false, true)) {
            // The last pass runs while beans are destroyed, when no reaction could be created any more.
            tasks.hasReactions();
            thread.schedule(this::catchUpQuietly, DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Leaves the store level, if this process has moved. No thread is interrupted: that could cut a write short. */
    @Override
    public void close() {
        thread.shutdown();
        if (thread.getLargestPoolSize() > 0) {
            catchUpQuietly();
        }
    }

    private void catchUpQuietly() {
        awake.set(false);
        try {
            catchUp();
        } catch (RuntimeException e) {
            LOG.warn("The backlog is left to the next move or reader", e);
        }
    }

    private void takeIn(List<BacklogEntry> entries) {
        List<Followed> batch = new ArrayList<>();
        int commands = 0;
        for (List<BacklogEntry> ofOneGame : entries.stream()
                .collect(Collectors.groupingBy(BacklogEntry::game, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            follow(ofOneGame).ifPresent(batch::add);
            commands += ofOneGame.size();
            if (commands >= BATCH_COMMANDS) {
                writeWhatFits(batch);
                batch.clear();
                commands = 0;
            }
        }
        writeWhatFits(batch);
        // No sooner, since an answer in a match looks at each game whose ending is still in the backlog.
        entries.stream().filter(BacklogEntry::endsGame).forEach(ending -> games.forget(ending.game()));
    }

    private Optional<Followed> follow(List<BacklogEntry> entries) {
        BacklogEntry last = entries.get(entries.size() - 1);
        try {
            Game<?, ?, ?> game = games.loadWith(last.game(), last.command());
            List<StoredMove> moves = tasks.hasReactions() ? StoredMove.allOf(game) : List.of();
            Map<BacklogEntry, List<Task>> setOff = new HashMap<>();
            for (BacklogEntry entry : entries) {
                if (!entry.wasImported() && entry.command() <= moves.size()) {
                    setOff.put(entry, tasks.setOffBy(moves.get(entry.command() - 1), entry.wasRestored()));
                }
            }
            List<Long> receipts =
                    ReceiptIndex.entriesOf(game.stored(), entries.get(0).command());
            return Optional.of(new Followed(entries, projector.rowsOf(game), receipts, setOff));
        } catch (UnknownFormat e) {
            LOG.debug("Game {} is left to a process that has its rules", last.game(), e);
            return Optional.empty();
        } catch (DamagedGame | Rejection e) {
            LOG.error("Game {} does not open, so its projections stay as they are", last.game(), e);
            return Optional.of(Followed.nothingFrom(entries));
        }
    }

    /** A row that the database will never take, as a plug-in may make, must not stop every reader for good. */
    private void writeWhatFits(List<Followed> batch) {
        try {
            if (!batch.isEmpty()) {
                write(batch);
            }
        } catch (StorageFailure e) {
            if (!e.isRefusedValue()) {
                throw e;
            } else if (batch.size() > 1) {
                batch.forEach(one -> writeWhatFits(List.of(one)));
            } else {
                Followed one = batch.get(0);
                LOG.error(
                        "The database refuses the rows of game {}, so its projections stay as they are", one.game(), e);
                write(List.of(new Followed(one.entries(), List.of(), one.receipts(), one.tasks())));
            }
        }
    }

    private void write(List<Followed> batch) {
        Map<Long, Followed> byGame = batch.stream().collect(Collectors.toMap(Followed::game, one -> one));
        Function<Long, Followed> of = game -> requireNonNull(byGame.get(game));
        List<BacklogEntry> entries =
                batch.stream().flatMap(one -> one.entries().stream()).toList();
        store.appendFromReserve(200L * entries.size(), tx -> {
            Totals.lock(tx);
            List<BacklogEntry> ours = Backlog.remove(tx, entries);
            // A game whose entries another node has taken may have newer rows than these.
            List<Long> behind = ours.stream()
                    .map(BacklogEntry::game)
                    .distinct()
                    .filter(game -> !of.apply(game).rows().isEmpty())
                    .toList();
            projector.replace(
                    tx,
                    behind,
                    (game, had) -> Unranked.keepingFlaw(had, of.apply(game).rows()));
            ReceiptIndex.add(
                    tx, batch.stream().flatMap(one -> one.receipts().stream()).toList());
            ours.forEach(
                    entry -> TaskQueue.add(tx, of.apply(entry.game()).tasks().getOrDefault(entry, List.of())));
            return true;
        });
    }
}
