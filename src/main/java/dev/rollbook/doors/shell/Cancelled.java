package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;

/** The user pressed Ctrl-C, or the process was told to stop. */
public final class Cancelled extends Failure {

    public Cancelled() {
        super(Reason.of("cancelled"), null);
    }
}
