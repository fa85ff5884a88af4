package dev.rollbook.doors.web.http;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.EstimationProbe;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * A token bucket for each client: the whole allowance at once, refilled evenly over the period. What a request costs is
 * known only afterwards, so it is checked first and charged later, and a client may run into debt.
 */
public final class RateLimit {
    private static final int MAX_CLIENTS = 20_000;

    /** A refusal that says when to come back. */
    private static final class Exceeded extends Failure {
        private final long seconds;

        Exceeded(String code, long allowance, long seconds) {
            super(Reason.of(code, allowance, seconds), null);
            this.seconds = seconds;
        }
    }

    private final String code;
    private final long allowance;
    private final LoadingCache<String, Bucket> buckets;

    /** An allowance of 0 is no limit. */
    public RateLimit(String code, int allowance, Duration period) {
        this(code, allowance, allowance, period);
    }

    /** The refusal names {@code allowance}, and {@code capacity} is the same in the units that are charged. */
    public RateLimit(String code, long allowance, long capacity, Duration period) {
        this.code = code;
        this.allowance = allowance;
        // A bucket cannot refill faster than one unit a nanosecond.
        long units = Math.min(Math.max(1, capacity), period.toNanos());
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MAX_CLIENTS)
                .expireAfterAccess(period.multipliedBy(5))
                .executor(Runnable::run)
                .build(client -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(units).refillGreedy(units, period))
                        .build());
    }

    /** When a client that was refused by any of the limits should come back. */
    public static long secondsToWait(Exception refusal) {
        return refusal instanceof Exceeded exceeded ? exceeded.seconds : 1;
    }

    /** Refuses the request if its address has nothing left. Uses nothing up. */
    public void check(HttpServletRequest request) {
        check(Client.addressOf(request));
    }

    /** Uses up one of the allowance of the request's address. */
    public void charge(HttpServletRequest request) {
        charge(Client.addressOf(request), 1);
    }

    public void check(String client) {
        if (allowance > 0) {
            EstimationProbe next = buckets.get(client).estimateAbilityToConsume(1);
            if (!next.canBeConsumed()) {
                throw new Exceeded(code, allowance, TimeUnit.NANOSECONDS.toSeconds(next.getNanosToWaitForRefill()) + 1);
            }
        }
    }

    public boolean isUsedUp(String client) {
        return allowance > 0 && buckets.get(client).getAvailableTokens() < 1;
    }

    public void charge(String client, long units) {
        if (allowance > 0 && units > 0) {
            buckets.get(client).consumeIgnoringRateLimits(units);
        }
    }
}
