package dev.rollbook.web.http;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A token bucket for each client address: the whole allowance at once, refilled evenly over the period. */
public final class RateLimit {
    private static final int MAX_CLIENTS = 50_000;

    /** A refusal that says when to come back. */
    static final class Exceeded extends Failure {
        private final long seconds;

        Exceeded(String code, int allowance, long seconds) {
            super(Reason.of(code, allowance, seconds), null);
            this.seconds = seconds;
        }

        long seconds() {
            return seconds;
        }
    }

    private final String code;
    private final int allowance;
    private final long period;

    /** When each client's bucket will be full again. The client that was seen longest ago comes first. */
    private final Map<String, Long> fullAt = new LinkedHashMap<>(16, 0.75f, true);

    public RateLimit(String code, int allowance, Duration period) {
        this.code = code;
        this.allowance = allowance;
        this.period = period.toNanos();
    }

    public void take(HttpServletRequest request) {
        take(request.getRemoteAddr(), System.nanoTime());
    }

    synchronized void take(String address, long now) {
        if (allowance == 0) {
            return;
        }
        // One IPv6 client has a whole /64.
        String client = address.replaceFirst("^((?:[^:]+:){4}).*", "$1");
        long debt = Math.max(0, fullAt.getOrDefault(client, now) - now) + period / allowance;
        if (debt > period) {
            throw new Exceeded(code, allowance, TimeUnit.NANOSECONDS.toSeconds(debt - period) + 1);
        }
        fullAt.put(client, now + debt);
        if (fullAt.size() > MAX_CLIENTS) {
            fullAt.remove(fullAt.keySet().iterator().next());
        }
    }
}
