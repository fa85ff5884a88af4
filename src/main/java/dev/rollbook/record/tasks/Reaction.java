package dev.rollbook.record.tasks;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A bean that has work to do after certain moves. The work waits in the {@link TaskQueue}, so it outlasts a kill, and
 * one node does it. A game that is only rebuilt, imported, restored or simulated sets nothing off.
 *
 * <p>Any process may store a move, so declare the bean where {@code Core} finds it, and not in a door.
 */
public interface Reaction {

    /** Stored with its tasks, so it must never change. */
    String name();

    /**
     * The work that a move sets off, which is queued once. It is asked of every move and may be asked twice, so it must
     * be quick and change nothing. It may read the store, but not the projections, which are still to be made.
     */
    List<Task> tasksFor(StoredMove move);

    /**
     * Does the work, outside any transaction. If this throws or the process dies, the task is tried again. To take
     * effect exactly once, call {@link Task#finish} in the transaction that stores the result.
     */
    void perform(Task task);

    /** How long to wait now that a task has failed once more, or nothing to give it up. */
    default Optional<Duration> retryAfter(Task task) {
        return Optional.of(Duration.ofSeconds(1L << Math.min(task.failures(), 9)));
    }

    /**
     * Whether the work is seen outside the store, as a message is. A restore drops such tasks, since they may have been
     * done after the backup. It brings back the others, because it has undone what they did.
     */
    default boolean reachesOutside() {
        return false;
    }
}
