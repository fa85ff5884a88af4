package dev.rollbook.web.api;

import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Counts open streams. Each holds a thread, and half of the server's threads are kept for other requests. */
final class StreamPlaces {
    private static final int IN_ALL = 200;
    private static final int PER_TOKEN = 16;

    private final List<Long> holders = new ArrayList<>();

    synchronized void take(long token) {
        if (holders.size() >= IN_ALL || Collections.frequency(holders, token) >= PER_TOKEN) {
            throw new Rejection("limit.streams", PER_TOKEN, IN_ALL);
        }
        holders.add(token);
    }

    synchronized void release(long token) {
        holders.remove(Long.valueOf(token));
    }
}
