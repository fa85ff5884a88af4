package dev.rollbook.doors.web;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ends a process that would otherwise live on, deaf: when the thread that accepts connections or the one that polls
 * them has died, or any thread has died for want of memory. The store is built to survive such an end.
 */
final class Watchdog implements AutoCloseable {
    /** {@code EX_SOFTWARE} of sysexits.h. */
    static final int EXIT_CODE = 70;

    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private final AtomicBoolean watching = new AtomicBoolean(true);
    private final Runnable exit;

    Watchdog(List<Thread> vital, Runnable exit) {
        this.exit = exit;
        Thread thread = new Thread(() -> watch(vital), "web-watchdog");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(this::died);
        thread.start();
    }

    @Override
    public void close() {
        watching.set(false);
    }

    /** Hears of what any thread has failed to catch. */
    void died(Thread thread, Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            giveUp(thread, "ran out of memory");
        } else {
            LOG.error("Thread {} failed", thread.getName(), cause);
        }
    }

    private void watch(List<Thread> vital) {
        while (watching.get()) {
            vital.stream().filter(thread -> !thread.isAlive()).findAny().ifPresent(dead -> giveUp(dead, "has died"));
            LockSupport.parkNanos(INTERVAL.toNanos());
        }
    }

    private void giveUp(Thread thread, String cause) {
        if (watching.getAndSet(false)) {
            try {
                LOG.error("The server cannot recover, and exits: thread {} {}", thread.getName(), cause);
            } finally {
                exit.run();
            }
        }
    }
}
