package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * On PostgreSQL writers work side by side, each on its caller's thread, and one that loses a race runs again. Every
 * setting is made anew in each transaction: the server's defaults may be anything, and a pooler such as PgBouncer gives
 * each transaction another session.
 */
final class OpenPostgres extends OpenStore {
    private static final String SNAPSHOT = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ";

    /**
     * A server may be set to answer a commit before it is on disk. And a node that freezes or loses its network in
     * mid-write would keep its locks for hours, the one on new game numbers among them.
     */
    private static final String WRITING = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
            + "; SET LOCAL synchronous_commit TO on; SET LOCAL lock_timeout TO '%s'"
            + "; SET LOCAL idle_in_transaction_session_timeout TO '%s'";

    /** How a transaction begins, and how many times longer than usual it waits for one answer. */
    private record Kind(String settings, int timeoutFactor) {}

    private static final Kind READ = new Kind(SNAPSHOT, 1);
    private static final Kind SCAN = new Kind(SNAPSHOT, 6);
    private static final Kind QUICK_WRITE = new Kind(WRITING.formatted("100ms", "20s"), 1);
    private static final Kind WAITING_WRITE = new Kind(WRITING.formatted("10s", "20s"), 1);
    private static final Kind BULK_WRITE = new Kind(WRITING.formatted("0", "60s"), 30);

    /** A unique key, a deadlock or a serialisation failure: another process got there first. */
    private static final Set<String> LOST_A_RACE = Set.of("23505", "40P01", "40001");

    private static final String ROW_IS_LOCKED = "55P03";
    private static final int ATTEMPTS = 5;

    /** Keeps the writes that wait for a locked row from taking every connection. */
    private final Bulkhead waitingWrites = new Bulkhead(3, 256, Duration.ofSeconds(30));

    /** Each write holds this for reading, so that closing can wait for them all. */
    private final ReadWriteLock writing = new ReentrantReadWriteLock();

    OpenPostgres(Backend backend, Sessions mapping, Clock clock, Consumer<Reason> notices)
            throws SQLException, IOException {
        super(backend, mapping, clock, notices);
    }

    @Override
    <T> T read(Function<Transaction, T> work) throws SQLException {
        return readFrom(pools.reads(), as(READ, work));
    }

    @Override
    <T> T scan(Function<Transaction, T> work) throws SQLException {
        return readFrom(pools.scans(), as(SCAN, work));
    }

    @Override
    <T> T write(long bytes, Function<Transaction, T> work) throws SQLException {
        return writeUntilSettled(QUICK_WRITE, bytes, work);
    }

    @Override
    <T> T writeInBulk(Function<Transaction, T> work) throws SQLException {
        return writeUntilSettled(BULK_WRITE, 0, work);
    }

    @Override
    void close() {
        holding(writing.writeLock(), this::markBroken);
    }

    private <T> T writeUntilSettled(Kind first, long bytes, Function<Transaction, T> work) throws SQLException {
        Kind kind = first;
        for (int attempt = 1; ; attempt++) {
            try {
                return attempt(kind, new Write<>(bytes, as(kind, work)));
            } catch (SQLException | RuntimeException e) {
                String state = Causes.sql(e).map(SQLException::getSQLState).orElse("");
                boolean locked = state.equals(ROW_IS_LOCKED);
                if (attempt == ATTEMPTS || !(locked || LOST_A_RACE.contains(state))) {
                    throw e;
                }
                kind = locked ? WAITING_WRITE : kind;
            }
        }
    }

    private <T> T attempt(Kind kind, Write<T> write) throws SQLException {
        Runnable run = () -> holding(writing.readLock(), () -> transact(write));
        if (kind.equals(WAITING_WRITE)) {
            waitingWrites.run(() -> {
                run.run();
                return write;
            });
        } else if (write.bytes() > LARGE_BYTES) {
            holding(largeTurn, run);
        } else {
            run.run();
        }
        return write.outcome();
    }

    private void transact(Write<?> write) {
        try (Connection connection = pools.writes().getConnection()) {
            checkUsable();
            if (write.run(begin(connection))) {
                commit(connection);
            } else {
                rollBack(connection);
            }
        } catch (SQLException | RuntimeException e) {
            write.fail(e);
        }
    }

    private static <T> Function<Transaction, T> as(Kind kind, Function<Transaction, T> work) {
        return tx -> {
            tx.sql().execute(kind.settings);
            if (kind.timeoutFactor > 1) {
                // The pool puts the limit back.
                tx.sql().execute((Connection connection) -> {
                    long millis = (long) connection.getNetworkTimeout() * kind.timeoutFactor;
                    connection.setNetworkTimeout(Runnable::run, (int) Math.min(millis, Integer.MAX_VALUE));
                    return true;
                });
            }
            return work.apply(tx);
        };
    }
}
