package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;

/** The answer to a question was {@code exit}. */
final class ExitTyped extends Failure {

    ExitTyped() {
        super(Reason.of("left"), null);
    }
}
