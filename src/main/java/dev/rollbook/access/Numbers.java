package dev.rollbook.access;

import static java.util.Objects.requireNonNull;

import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows numbered from 1 without gaps, so that a page of the newest is a range of the key. */
final class Numbers {
    private final String counter;

    Numbers(String counter) {
        this.counter = counter;
    }

    long take(Transaction tx) {
        tx.sql().update("UPDATE counters SET latest = latest + 1 WHERE name = ?", counter);
        return latest(tx);
    }

    <R> List<R> newest(Transaction tx, Table<R> table, @Nullable Long before, int limit) {
        long last = before == null ? latest(tx) : Math.min(latest(tx), before - 1);
        return table.select(tx, "WHERE id BETWEEN ? AND ? ORDER BY id DESC", last - limit + 1, last);
    }

    private long latest(Transaction tx) {
        return requireNonNull(
                tx.sql().queryForObject("SELECT latest FROM counters WHERE name = ?", Long.class, counter));
    }
}
