package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One caller's work, and what came of it. */
final class Write<T> {

    private final long bytes;
    private final Function<Transaction, T> work;
    private @Nullable T result;
    private @Nullable Throwable failure;
    private volatile boolean settled;

    Write(long bytes, Function<Transaction, T> work) {
        this.bytes = bytes;
        this.work = work;
    }

    long bytes() {
        return bytes;
    }

    /** Runs the work, and says whether it succeeded. */
    boolean run(Transaction tx) {
        try (tx) {
            result = work.apply(tx);
            return true;
        } catch (RuntimeException e) {
            failure = e;
            return false;
        }
    }

    /**
     * Ends the wait. If the shared transaction failed, so does this work, even one that was refused: the refusal may
     * rest on what an earlier work in the group wrote.
     */
    void settle(@Nullable Throwable transactionFailure) {
        if (transactionFailure != null) {
            failure = transactionFailure;
        }
        settled = true;
    }

    boolean isSettled() {
        return settled;
    }

    T outcome() throws SQLException {
        if (failure instanceof SQLException e) {
            throw e;
        }
        if (failure instanceof RuntimeException e) {
            throw e;
        }
        if (failure instanceof Error e) {
            throw e;
        }
        return requireNonNull(result);
    }
}
