package dev.rollbook.record.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** Game numbers that were given out after a backup which was then restored. Their games were not deleted, but undone. */
@Entity
@Table(name = "skipped_numbers")
public final class SkippedNumbers {
    @Id
    long firstNumber;

    long lastNumber;

    SkippedNumbers() {}

    public SkippedNumbers(long first, long last) {
        this.firstNumber = first;
        this.lastNumber = last;
    }

    public long first() {
        return firstNumber;
    }

    public long last() {
        return lastNumber;
    }

    public boolean contains(long number) {
        return firstNumber <= number && number <= lastNumber;
    }
}
