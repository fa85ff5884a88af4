package dev.rollbook.engine;

/** The answer to bad input, or to a command that the rules do not allow. Nothing was stored. */
public final class Rejection extends Failure {

    private final boolean conflict;

    /** Refuses input that is invalid. */
    public Rejection(String code, Object... details) {
        this(Reason.of(code, details), false);
    }

    private Rejection(Reason reason, boolean conflict) {
        super(reason, null);
        this.conflict = conflict;
    }

    /** Refuses valid input that the present state does not allow, such as a move out of turn. */
    public static Rejection conflict(String code, Object... details) {
        return new Rejection(Reason.of(code, details), true);
    }

    public boolean isConflict() {
        return conflict;
    }
}
