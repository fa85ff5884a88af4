package dev.rollbook.record.journal;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;

/** Something stored that only a newer release can read. */
public final class UnknownFormat extends Failure {

    public UnknownFormat(Reason reason) {
        super(reason, null);
    }
}
