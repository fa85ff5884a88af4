package dev.rollbook.access;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.journal.Counter;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Rows numbered from 1 without gaps, so that a page of the newest is a range of the key. */
record Numbers(String counter) {
    static final Numbers TOKENS = new Numbers("token");
    static final Numbers ACTIONS = new Numbers("admin-action");

    long take(Transaction tx) {
        return Counter.take(tx, counter, 1);
    }

    <R> List<R> newest(Transaction tx, BiFunction<Long, Long, List<R>> range, @Nullable Long before, int limit) {
        long last = Math.min(Counter.latest(tx, counter), requireNonNullElse(before, Long.MAX_VALUE) - 1);
        return range.apply(last - limit + 1, last);
    }
}
