package dev.rollbook.record.store;

import dev.rollbook.engine.Rejection;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets a few callers work at once. The others queue in order, for a limited time and in limited numbers. */
final class Bulkhead {

    private final Semaphore places;
    private final int longestQueue;
    private final Duration longestWait;

    Bulkhead(int places, int longestQueue, Duration longestWait) {
        this.places = new Semaphore(places, true);
        this.longestQueue = longestQueue;
        this.longestWait = longestWait;
    }

    <T> T run(Supplier<T> work) {
        if (places.getQueueLength() >= longestQueue || !enter()) {
            throw new Rejection("limit.busy");
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    /** An interrupt is left for the work to notice, as it is on every other way into the store. */
    private boolean enter() {
        boolean interrupted = false;
        long deadline = System.nanoTime() + longestWait.toNanos();
        try {
            while (true) {
                try {
                    return places.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
