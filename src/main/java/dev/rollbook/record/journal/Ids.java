package dev.rollbook.record.journal;

import java.security.SecureRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** New identities. */
public final class Ids {

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final AtomicLong LATEST = new AtomicLong();

    public static final int LAST_PART = (1 << 24) - 1;

    private Ids() {}

    /** For a game that has other games as its parts. Theirs differ from it only in the last six digits. */
    public static UUID nextWhole() {
        return wholeOf(next());
    }

    public static boolean isWhole(UUID id) {
        return wholeOf(id).equals(id);
    }

    public static UUID partOf(UUID whole, int part) {
        return new UUID(whole.getMostSignificantBits(), whole.getLeastSignificantBits() | part);
    }

    public static UUID wholeOf(UUID part) {
        return new UUID(part.getMostSignificantBits(), part.getLeastSignificantBits() & ~LAST_PART);
    }

    /** A version 7 UUID. They rise with time, so their index grows at one end and sorts games as they began. */
    public static UUID next() {
        long tick = LATEST.updateAndGet(latest -> Math.max(latest + 1, System.currentTimeMillis() << 12));
        long high = (tick >>> 12 << 16) | 0x7000 | (tick & 0xFFF);
        return new UUID(high, (RANDOM.nextLong() >>> 2) | Long.MIN_VALUE);
    }
}
