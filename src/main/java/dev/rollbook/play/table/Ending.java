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
    TOO_FEW,
    /** So many have left that the game cannot go on. */
    DESERTED,
    /** A player turned their reserved seat down. */
    DECLINED,
    /** A reserved seat was still empty at the closing time. */
    NO_SHOW;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean hasResult() {
        return this == PLAYED || this == RESIGNED || this == TIMEOUT || this == DESERTED;
    }
}
