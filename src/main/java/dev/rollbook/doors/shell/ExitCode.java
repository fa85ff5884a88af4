package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.store.StorageFailure;

public enum ExitCode {
    DONE(0),
    REFUSED(1),
    WRONG_USAGE(2),
    STORAGE_UNAVAILABLE(3),
    VERIFICATION_FAILED(4),
    CANCELLED(130),
    /** What a tool that SIGPIPE ended gives. */
    PIPE_CLOSED(141);

    private final int value;

    ExitCode(int value) {
        this.value = value;
    }

    public int value() {
        return value;
    }

    static ExitCode of(Failure failure) {
        if (failure instanceof UsageError) {
            return WRONG_USAGE;
        }
        if (failure instanceof StorageFailure) {
            return STORAGE_UNAVAILABLE;
        }
        if (failure instanceof AuditFailure || failure instanceof DamagedGame || failure instanceof UnknownFormat) {
            return VERIFICATION_FAILED;
        }
        return failure instanceof Cancelled ? CANCELLED : REFUSED;
    }
}
