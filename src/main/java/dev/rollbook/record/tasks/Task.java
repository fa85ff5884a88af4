package dev.rollbook.record.tasks;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** One piece of work for a {@link Reaction}. */
@Entity
@Table(name = "tasks")
public final class Task {

    @Id
    UUID id;

    String reaction;
    String lane;
    long gameId;
    int commandIndex;
    String payload;
    Instant setOffAt;
    int failures;
    Instant dueAt;

    Task() {}

    /**
     * @param lane such as a webhook's receiver. A reaction's lanes run side by side. Within one, tasks run one at a time
     *     on a node, and none runs before all the earlier ones of its game are done
     */
    public Task(Reaction reaction, String lane, long game, StoredCommand cause, String payload) {
        this.id = Ids.next();
        this.reaction = reaction.name();
        this.lane = lane;
        this.gameId = game;
        this.commandIndex = cause.index();
        this.payload = payload;
        this.setOffAt = cause.time();
        this.dueAt = Instant.EPOCH;
    }

    /** This task, to be done no sooner than the given time. */
    public Task notBefore(Instant time) {
        dueAt = time;
        return this;
    }

    /** Takes the task off the queue with this transaction. If it is off already, the transaction is refused. */
    public void finish(Transaction tx) {
        if (!remove(tx)) {
            throw Rejection.conflict("game.contended", gameId);
        }
    }

    /** The same on every try. */
    public UUID id() {
        return id;
    }

    public String lane() {
        return lane;
    }

    public long game() {
        return gameId;
    }

    public String payload() {
        return payload;
    }

    public Instant setOffAt() {
        return setOffAt;
    }

    public int failures() {
        return failures;
    }

    boolean remove(Transaction tx) {
        return tx.sql().update("DELETE FROM tasks WHERE id = ?", id) > 0;
    }

    /** False if another node has put it off, or finished it, since it was read. */
    boolean putOff(Transaction tx, Instant until) {
        String update = "UPDATE tasks SET due_at = ?, failures = ? WHERE id = ? AND due_at = ?";
        return tx.sql().update(update, until, failures, id, dueAt) > 0;
    }
}
