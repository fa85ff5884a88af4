package dev.rollbook.record.journal;

import java.security.SecureRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** New identities. */
public final class Ids {

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final AtomicLong LATEST = new AtomicLong();

    private Ids() {}

    /** A version 7 UUID. They rise with time, so their index grows at one end and sorts games as they began. */
    public static UUID next() {
        long tick = LATEST.updateAndGet(latest -> Math.max(latest + 1, System.currentTimeMillis() << 12));
        long high = (tick >>> 12 << 16) | 0x7000 | (tick & 0xFFF);
        return new UUID(high, (RANDOM.nextLong() >>> 2) | Long.MIN_VALUE);
    }
}
