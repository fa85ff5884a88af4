package dev.rollbook.record.store;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import org.jspecify.annotations.Nullable;

/** The database cannot be used. */
public final class StorageFailure extends Failure {

    static final String DAMAGED = "storage.damaged";

    public StorageFailure(Reason reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    public boolean isDamage() {
        return reason().code().equals(DAMAGED);
    }
}
