package dev.rollbook.games.draw.lists;

import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.rules.Entry;

/** Someone to be entered. The name is stripped and in NFC. */
public record NamedEntrant(String name, int tickets) {

    private static final int MAX_NAME = 100;

    public NamedEntrant {
        name = Names.tidy(name);
        Names.check("draw.name", name, MAX_NAME);
        if (tickets < 1 || tickets > Entry.MAX_TICKETS) {
            throw new Rejection("draw.bad-tickets", tickets, Entry.MAX_TICKETS);
        }
    }
}
