package dev.rollbook.engine;

import org.jspecify.annotations.Nullable;

/** Anything that goes wrong in a way the user is told about. The subclass decides the exit code or HTTP status. */
public abstract class Failure extends RuntimeException {

    private final transient Reason reason;

    protected Failure(Reason reason, @Nullable Throwable cause) {
        super(reason.code() + " " + reason.details(), cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
