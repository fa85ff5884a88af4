package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.regex.Pattern;

/** A place on the list. {@code entry} is the hash of a salt and a name, which the rules never see. */
public record Entry(String entry, int tickets) {

    public static final int MAX_TICKETS = 1_000_000;

    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    void check() {
        if (!HASH.matcher(entry).matches()) {
            throw new Rejection("draw.bad-entry", Characters.excerpt(entry));
        }
        if (tickets < 1 || tickets > MAX_TICKETS) {
            throw new Rejection("draw.bad-tickets", tickets, MAX_TICKETS);
        }
    }
}
