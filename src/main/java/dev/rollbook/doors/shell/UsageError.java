package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;

/** A command line that names no command, or does not fit the one it names. */
public final class UsageError extends Failure {

    public UsageError(String code, Object... details) {
        super(Reason.of(code, details), null);
    }
}
