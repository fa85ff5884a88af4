package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.RateLimit;
import java.time.Duration;

/**
 * What a client may use in a minute. An address gets several times that, so that registering more players gains little.
 * When an address has used its share up, each client there goes on at a tenth of the rate, which is enough to play.
 */
final class Allowance {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int REDUCED_TO_ONE_IN = 10;

    private final RateLimit own;
    private final RateLimit shared;
    private final RateLimit reduced;

    /** {@code perMinute} is in the setting's terms, and each of those is {@code units} of what is charged. */
    Allowance(String code, long perMinute, long units, int timesForAnAddress) {
        long forAnAddress = perMinute * timesForAnAddress;
        own = new RateLimit(code, perMinute, perMinute * units, MINUTE);
        shared = new RateLimit(code, forAnAddress, forAnAddress * units, MINUTE);
        reduced = new RateLimit(code, forAnAddress, perMinute * units / REDUCED_TO_ONE_IN, MINUTE);
    }

    void check(Client client) {
        own.check(client.name());
        if (shared.isUsedUp(client.address())) {
            reduced.check(client.name());
        }
    }

    void charge(Client client, long units) {
        if (units > 0) {
            own.charge(client.name(), units);
            if (shared.isUsedUp(client.address())) {
                reduced.charge(client.name(), units);
            } else {
                shared.charge(client.address(), units);
            }
        }
    }
}
