package dev.rollbook.engine;

import java.util.Locale;

/** Whether a game goes on, and else how it ended. */
public enum Status {
    PLAYING,
    FINISHED,
    CLEARED,
    DEFEATED,
    ABANDONED,
    REJECTED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
