package dev.rollbook.access;

import dev.rollbook.journal.Ids;
import dev.rollbook.store.Store;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What operators did, and when. */
@Component
public final class AdminLog {
    public record Entry(
            long id,
            Instant takenAt,
            String actor,
            @Nullable Long tokenId,
            String action,
            String subject) {}

    public static final Table<Entry> TABLE = new Table<>("admin_actions", Entry.class, 1);

    private static final Numbers NUMBERS = new Numbers("admin-action");

    private final Store store;

    AdminLog(Store store) {
        this.store = store;
    }

    /** Call it before the action, so that one which is cut short is on record too. */
    public void record(Actor actor, String action, String subject) {
        store.change(tx -> record(tx, actor, action, subject));
    }

    public List<Entry> newest(@Nullable Long before, int limit) {
        return store.read(tx -> NUMBERS.newest(tx, TABLE, before, limit));
    }

    static void record(Transaction tx, Actor actor, String action, String subject) {
        TABLE.insert(tx, List.of(new Entry(NUMBERS.take(tx), Ids.now(), actor.name(), actor.token(), action, subject)));
    }
}
