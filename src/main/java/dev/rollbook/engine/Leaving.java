package dev.rollbook.engine;

import org.jspecify.annotations.Nullable;

/**
 * What follows when a seat of a match resigns or is late.
 *
 * @param command what the table gives to the rules on the seat's behalf, if anything
 */
public record Leaving<C>(Kind kind, @Nullable C command) {
    public enum Kind {
        END_MATCH,
        DROP_OUT,
        PASS,
        BOT_PLAYS_ON
    }

    /** The match ends, and every other seat that is still in wins. */
    public static <C> Leaving<C> endMatch() {
        return new Leaving<>(Kind.END_MATCH, null);
    }

    /** The seat is out, and the others play on. The command tells the rules, in or out of the seat's turn. */
    public static <C> Leaving<C> dropOut(C command) {
        return new Leaving<>(Kind.DROP_OUT, command);
    }

    /**
     * The command is played in place of the seat's move. A late seat stays in, until its third miss or the end of its
     * bank counts as resigning. A seat that has resigned is out, and passes whenever it would have a move.
     */
    public static <C> Leaving<C> pass(C command) {
        return new Leaving<>(Kind.PASS, command);
    }

    /** The seat is out, and the bot makes its moves so that the others can finish. */
    public static <C> Leaving<C> botPlaysOn() {
        return new Leaving<>(Kind.BOT_PLAYS_ON, null);
    }
}
