package dev.rollbook.play.table;

import java.util.Locale;

/** How a match ended. */
public enum Ending {
    PLAYED,
    RESIGNED,
    TIMEOUT,
    /** Every seat missed the deadline. */
    VOID,
    CANCELLED,
    TOO_FEW;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean hasResult() {
        return this == PLAYED || this == RESIGNED || this == TIMEOUT;
    }
}
