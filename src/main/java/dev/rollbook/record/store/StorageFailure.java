package dev.rollbook.record.store;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The database cannot be used. */
public final class StorageFailure extends Failure {

    static final String DAMAGED = "storage.damaged";

    public StorageFailure(Reason reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    /** Whether the database is well, but refused a value: as malformed, against a constraint, or too large. */
    public boolean isRefusedValue() {
        return Causes.of(this, SQLException.class)
                .anyMatch(cause -> String.valueOf(cause.getSQLState()).matches("(22|23|54)..."));
    }

    public boolean isDamage() {
        return reason().code().equals(DAMAGED);
    }
}
