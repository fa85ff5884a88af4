package dev.rollbook.journal;

import dev.rollbook.engine.Names;
import java.time.Instant;
import java.util.UUID;

public record Player(UUID id, String name, Instant registeredAt) {

    public static final int MAX_NAME_LENGTH = 30;

    /** The form in which a typed name is kept, if it is a valid one. */
    public static String validName(String typed) {
        String name = Names.tidy(typed);
        Names.check("player-name", name, MAX_NAME_LENGTH);
        return name;
    }
}
