package dev.rollbook.record.store;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The processor time that a thread answers for. On H2 one thread runs the writes of many, so the time of each write is
 * moved to the thread that asked for it.
 */
public final class ProcessorTime {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final ThreadLocal<Long> MOVED = ThreadLocal.withInitial(() -> 0L);

    private ProcessorTime() {}

    /** In nanoseconds. Only the difference between two readings on one thread means anything. */
    public static long ofThisThread() {
        return spent() + MOVED.get();
    }

    static long spent() {
        return THREADS.getCurrentThreadCpuTime();
    }

    static void charge(long nanos) {
        MOVED.set(MOVED.get() + nanos);
    }
}
