package dev.rollbook.journal;

import dev.rollbook.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.hibernate.LockMode;

/** The highest number given out of something that is numbered from 1 without gaps. */
@Entity
@Table(name = "counters")
public final class Counter {
    @Id
    String name;

    long latest;

    Counter() {}

    public static long latest(Transaction tx, String name) {
        return tx.repository(CounterRepository.class).findById(name).orElseThrow().latest;
    }

    /** Takes the next numbers and returns the first. The row stays locked until the transaction ends. */
    public static long take(Transaction tx, String name, int count) {
        Counter counter = lock(tx, name);
        counter.latest += count;
        tx.jpa().update(counter);
        return counter.latest - count + 1;
    }

    /** Keeps other writers from taking a number until the transaction ends. */
    public static Counter lock(Transaction tx, String name) {
        return tx.jpa().get(Counter.class, name, tx.isShared() ? LockMode.PESSIMISTIC_WRITE : LockMode.NONE);
    }
}
