package dev.rollbook.members;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Failure;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** What operators did, when, and what came of it. */
@Component
public final class AdminLog {
    public static final String DONE = "done";

    private static final Logger LOG = LoggerFactory.getLogger(AdminLog.class);

    /** {@code outcome} is null while the action runs, and for good if its process died. */
    public record Entry(
            long id,
            Instant takenAt,
            String actor,
            @Nullable Long tokenId,
            String action,
            String subject,
            @Nullable String outcome) {}

    private final Store store;

    AdminLog(Store store) {
        this.store = store;
    }

    /** Records an action that has happened. */
    public void record(Actor actor, String action, String subject, String outcome) {
        store.change(tx -> add(tx, actor, action, subject, outcome, null));
    }

    /**
     * Records an action before its work, so that one which is cut short is on record too, and its outcome afterwards:
     * what {@code outcome} makes of the result, or {@code failed:} and the failure's code.
     */
    public <T> T perform(Actor actor, String action, String subject, Supplier<T> work, Function<T, String> outcome) {
        return perform(store.write(tx -> add(tx, actor, action, subject, null, null)), work, outcome);
    }

    /** The same for a backup or an export, which goes ahead unrecorded if the store takes no more writes. */
    public <T> T performCopy(
            Actor actor, String action, String subject, Supplier<T> work, Function<T, String> outcome) {
        AdminAction begun;
        try {
            begun = store.write(tx -> add(tx, actor, action, subject, null, null));
        } catch (StorageFailure e) {
            LOG.warn("The admin action {} was not recorded", action, e);
            return work.get();
        }
        return perform(begun, work, outcome);
    }

    private <T> T perform(AdminAction begun, Supplier<T> work, Function<T, String> outcome) {
        T result;
        try {
            result = work.get();
        } catch (RuntimeException e) {
            String cause = e instanceof Failure failure ? failure.reason().code() : "cut short";
            finish(begun, "failed: " + cause);
            throw e;
        }
        finish(begun, outcome.apply(result));
        return result;
    }

    public List<Entry> newest(@Nullable Long before, int limit) {
        long end = requireNonNullElse(before, Long.MAX_VALUE);
        return store.read(tx -> rows(tx).findByIdLessThanOrderByIdDesc(end, Limit.of(limit)));
    }

    /** The entries that name a player, oldest first. */
    public List<Entry> about(UUID player) {
        return store.read(tx -> rows(tx).findByPlayerIdOrderById(player, Entry.class));
    }

    /** Records a change in the transaction that makes it. The player is noted, so that erasing them finds the row. */
    static void record(Transaction tx, Actor actor, String action, String subject, @Nullable UUID player) {
        add(tx, actor, action, subject, DONE, player);
    }

    /** A null outcome is still to come. */
    public static AdminAction add(
            Transaction tx,
            Actor actor,
            String action,
            String subject,
            @Nullable String outcome,
            @Nullable UUID player) {
        AdminAction row = new AdminAction(Counter.take(tx, Counter.ADMIN_ACTIONS, 1), actor, action, subject, tx.now());
        row.outcome = outcome;
        row.playerId = player;
        return tx.save(row);
    }

    /** Throws nothing: work that succeeded must not look as if it had failed. */
    private void finish(AdminAction begun, String outcome) {
        try {
            store.change(tx -> tx.find(AdminAction.class, begun.id)
                    .filter(row -> row.takenAt.equals(begun.takenAt))
                    .ifPresent(row -> {
                        row.outcome = outcome;
                        tx.save(row);
                    }));
        } catch (StorageFailure e) {
            LOG.warn("The outcome of admin action {} was not recorded", begun.id, e);
        }
    }

    static AdminActionRepository rows(Transaction tx) {
        return tx.repository(AdminActionRepository.class);
    }
}
