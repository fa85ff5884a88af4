package dev.rollbook.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;

/** The answer to a question was {@code exit}. */
final class Left extends Failure {

    Left() {
        super(Reason.of("left"), null);
    }
}
