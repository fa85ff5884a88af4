package dev.rollbook.record.tasks;

import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Daemons;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Holds the tasks that moves set off, and has their {@linkplain Reaction reactions} perform them. */
@Component
public final class TaskQueue implements AutoCloseable {

    /** The tasks of one reaction and lane. {@code failures} is the most that any of them has had. */
    public record Lane(String reaction, String name, long waiting, int failures) {}

    private static final Logger LOG = LoggerFactory.getLogger(TaskQueue.class);

    /** How long other nodes leave a task to the one that took it. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    private static final String LANES =
            "SELECT reaction, lane, COUNT(*), MAX(failures) FROM tasks GROUP BY reaction, lane ORDER BY reaction, lane";

    /** The due tasks of a lane that are the first of their game. */
    private static final String NEXT = """
            SELECT id FROM (
                SELECT id, due_at, ROW_NUMBER() OVER (PARTITION BY game_id ORDER BY command_index, id) AS place
                FROM tasks WHERE reaction = ? AND lane = ?) t
            WHERE place = 1 AND due_at <= ? ORDER BY id LIMIT 100""";

    private final Store store;
    private final Clock clock;

    /** Found on first use, since a reaction may need the beans that need this one. */
    private final SingletonSupplier<Map<String, Reaction>> reactions;

    private final Map<List<String>, ReentrantLock> working = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("task-"));

    TaskQueue(Store store, Clock clock, ObjectProvider<Reaction> beans) {
        this.store = store;
        this.clock = clock;
        this.reactions = SingletonSupplier.of(
                () -> beans.stream().collect(Collectors.toMap(Reaction::name, reaction -> reaction)));
    }

    /** Queues tasks with this transaction. Work that no move sets off, such as a reminder, comes in by this too. */
    public static void add(Transaction tx, List<Task> tasks) {
        tasks.forEach(tx::save);
    }

    public boolean hasReactions() {
        return !reactions.obtain().isEmpty();
    }

    /** What every reaction makes of a move. One that throws is at fault, and must not stop the projections. */
    public List<Task> setOffBy(StoredMove move, boolean restored) {
        List<Task> tasks = new ArrayList<>();
        for (Reaction reaction : reactions.obtain().values()) {
            try {
                tasks.addAll(restored && reaction.reachesOutside() ? List.of() : reaction.tasksFor(move));
            } catch (StorageFailure e) {
                throw e;
            } catch (RuntimeException e) {
                LOG.error("The reaction {} failed on game {}", reaction.name(), move.gameNumber(), e);
            }
        }
        return tasks;
    }

    public List<Lane> lanes() {
        return store.read(tx -> tx.select(Lane.class, LANES));
    }

    /** Has each lane do what is due on a thread of its own, and returns at once. */
    public void startWhatIsDue() {
        for (Lane lane : hasReactions() ? lanes() : List.<Lane>of()) {
            if (!lockOf(lane).isLocked()) {
                threads.execute(() -> {
                    try {
                        work(lane);
                    } catch (StorageFailure e) {
                        LOG.debug("The tasks of {} have to wait", lane, e);
                    }
                });
            }
        }
    }

    /** Does what is due of one reaction's work on this thread, for a caller that needs the results now. */
    public void doWhatIsDue(Reaction reaction) {
        lanes().stream().filter(lane -> lane.reaction().equals(reaction.name())).forEach(this::work);
    }

    /** For a restore. */
    public void dropThoseThatReachOutside(Transaction tx) {
        reactions.obtain().values().stream()
                .filter(Reaction::reachesOutside)
                .forEach(reaction -> tx.sql().update("DELETE FROM tasks WHERE reaction = ?", reaction.name()));
    }

    /** No thread is interrupted: that could cut a write short. */
    @Override
    public void close() {
        threads.shutdown();
    }

    private ReentrantLock lockOf(Lane lane) {
        return working.computeIfAbsent(List.of(lane.reaction(), lane.name()), key -> new ReentrantLock());
    }

    private void work(Lane lane) {
        Reaction reaction = reactions.obtain().get(lane.reaction());
        if (reaction == null) {
            return;
        }
        Lock lock = lockOf(lane);
        lock.lock();
        try {
            for (List<UUID> next = next(lane); !next.isEmpty() && !threads.isShutdown(); next = next(lane)) {
                next.forEach(id -> take(id).ifPresent(task -> perform(reaction, task)));
            }
        } finally {
            lock.unlock();
        }
    }

    private List<UUID> next(Lane lane) {
        return store.read(tx -> tx.sql().queryForList(NEXT, UUID.class, lane.reaction(), lane.name(), now()));
    }

    /** With one process there is nobody to keep off, and after a kill no lease to wait out. */
    private Optional<Task> take(UUID id) {
        return store.read(tx -> tx.find(Task.class, id))
                .filter(task -> !task.dueAt.isAfter(now()) && !threads.isShutdown())
                .filter(task -> !store.isShared() || putOff(task, LEASE));
    }

    private void perform(Reaction reaction, Task task) {
        try {
            reaction.perform(task);
        } catch (RuntimeException e) {
            task.failures++;
            Optional<Duration> wait = reaction.retryAfter(task);
            LOG.warn(
                    "Task {} of {} failed, and {}: {}",
                    task.id,
                    task.reaction,
                    wait.isPresent() ? "will be tried again" : "is given up",
                    e.toString());
            if (wait.isPresent()) {
                putOff(task, wait.get());
                return;
            }
        }
        if (store.read(tx -> tx.find(Task.class, task.id)).isPresent()) {
            store.append(0, task::remove);
        }
    }

    private boolean putOff(Task task, Duration wait) {
        Instant until = now().plus(wait);
        boolean ours = store.append(0, tx -> task.putOff(tx, until));
        task.dueAt = until;
        return ours;
    }

    private Instant now() {
        return Times.now(clock);
    }
}
