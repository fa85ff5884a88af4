package dev.rollbook.engine;

/** The answer to bad input, or to a command that the rules do not allow. Nothing was stored. */
public final class Rejection extends Failure {

    public Rejection(String code, Object... details) {
        super(Reason.of(code, details), null);
    }
}
