package dev.rollbook.members;

import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.store.Transaction;

/** Gives rows their numbers, from 1. */
record Numbers(String counter) {
    static final Numbers TOKENS = new Numbers("token");
    static final Numbers ACTIONS = new Numbers("admin-action");

    long take(Transaction tx) {
        return Counter.take(tx, counter, 1);
    }
}
