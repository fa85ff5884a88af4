package dev.rollbook.record.journal;

import static java.util.Objects.requireNonNull;

import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The highest number given out of something that is numbered from 1 without gaps. */
@Entity
@Table(name = "counters")
public final class Counter {
    public static final String GAMES = "game";
    public static final String TOKENS = "token";
    public static final String ADMIN_ACTIONS = "admin-action";

    @Id
    String name;

    long latest;

    Counter() {}

    public String name() {
        return name;
    }

    public long value() {
        return latest;
    }

    public static long latest(Transaction tx, String name) {
        return requireNonNull(tx.sql().queryForObject("SELECT latest FROM counters WHERE name = ?", Long.class, name));
    }

    /** Takes the next numbers and returns the first. The row stays locked until the transaction ends. */
    public static long take(Transaction tx, String name, int count) {
        tx.sql().update("UPDATE counters SET latest = latest + ? WHERE name = ?", count, name);
        return latest(tx, name) - count + 1;
    }

    /** Keeps other writers from taking a number until the transaction ends. */
    public static void lock(Transaction tx, String name) {
        tx.lockRows("SELECT name FROM counters WHERE name = ?", name);
    }
}
