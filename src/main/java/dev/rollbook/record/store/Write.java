package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One caller's work, and what came of it. */
final class Write<T> {

    private final long bytes;
    private final Function<Transaction, T> work;
    private @Nullable T result;
    private @Nullable Throwable failure;
    private long nanos;
    private final Semaphore settled = new Semaphore(0);

    Write(long bytes, Function<Transaction, T> work) {
        this.bytes = bytes;
        this.work = work;
    }

    long bytes() {
        return bytes;
    }

    /** The processor time that it has taken. */
    long nanos() {
        return nanos;
    }

    /** Runs the work, and says whether it succeeded. */
    boolean run(Transaction tx) {
        long began = ProcessorTime.spent();
        try (tx) {
            result = work.apply(tx);
            return true;
        } catch (RuntimeException e) {
            failure = e;
            return false;
        } finally {
            nanos = ProcessorTime.spent() - began;
        }
    }

    /** If the transaction failed, so does this work, even one that was refused: that may rest on what another wrote. */
    void fail(Throwable transactionFailure) {
        failure = transactionFailure;
    }

    /** Ends the wait for a shared commit. */
    void settle(@Nullable Throwable transactionFailure, long nanosOfCommit) {
        if (transactionFailure != null) {
            fail(transactionFailure);
        }
        nanos += nanosOfCommit;
        settled.release();
    }

    /** An interrupt does not end the wait, since the work may be stored all the same. */
    void awaitSettled() {
        settled.acquireUninterruptibly();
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
