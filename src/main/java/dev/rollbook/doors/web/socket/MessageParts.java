package dev.rollbook.doors.web.socket;

import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.limits.Limits;
import dev.rollbook.doors.web.limits.Places;
import dev.rollbook.engine.Rejection;
import org.jspecify.annotations.Nullable;

/** Puts the parts of a socket's message together, within the limits on a request's body. */
final class MessageParts {
    private static final int MOST_CHARACTERS = 64 << 10;

    /** A move is far smaller than this, so large messages can never keep one out. */
    private static final int FREE_CHARACTERS = 2 << 10;

    private final Limits limits;
    private @Nullable StringBuilder parts;
    private Places.@Nullable Held memory;
    private long since;

    MessageParts(Limits limits) {
        this.limits = limits;
    }

    /** The whole message, once its last part has come. Its memory is held until {@link #clear}. */
    synchronized @Nullable String add(Client client, String part, boolean last) {
        if (parts == null) {
            if (last) {
                return part;
            }
            parts = new StringBuilder();
            since = System.nanoTime();
        }
        int length = parts.length() + part.length();
        if (length > MOST_CHARACTERS) {
            throw new Rejection("request.too-long", MOST_CHARACTERS);
        }
        if (length > FREE_CHARACTERS) {
            memory = memory == null ? limits.upload(client) : memory;
            memory.growTo((long) Character.BYTES * length);
        }
        parts.append(part);
        String whole = last ? parts.toString() : null;
        parts = last ? null : parts;
        return whole;
    }

    synchronized boolean isOverdue() {
        return parts != null
                && System.nanoTime() - since > limits.timeForABody().toNanos();
    }

    synchronized void clear() {
        parts = null;
        if (memory != null) {
            memory.close();
            memory = null;
        }
    }
}
