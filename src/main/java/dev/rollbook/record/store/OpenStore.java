package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs transactions on an open database. {@link OpenH2} and {@link OpenPostgres} each say who may write when. */
abstract sealed class OpenStore permits OpenH2, OpenPostgres {
    /** A write of more than this shares no commit, and waits for any other such write. */
    static final long LARGE_BYTES = 32 << 10;

    private static final Logger LOG = LoggerFactory.getLogger(OpenStore.class);

    private interface Commit extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    final Backend backend;
    final Backend.Pools pools;
    final Lock largeTurn = new ReentrantLock(true);
    private final SessionFactory sessions;
    private final Repositories repositories;
    private final Clock clock;
    private volatile boolean broken;

    OpenStore(Backend backend, Sessions mapping, Clock clock, Consumer<Reason> notices)
            throws SQLException, IOException {
        this.backend = backend;
        this.clock = clock;
        this.pools = backend.open(notices);
        this.sessions = mapping.on(pools.reads());
        this.repositories = new Repositories(sessions);
    }

    abstract <T> T read(Function<Transaction, T> work) throws SQLException;

    abstract <T> T scan(Function<Transaction, T> work) throws SQLException;

    abstract <T> T write(long bytes, Function<Transaction, T> work) throws SQLException;

    abstract <T> T writeInBulk(Function<Transaction, T> work) throws SQLException;

    /** Waits for the writes in progress, and refuses all later ones. */
    abstract void close();

    final boolean isBroken() {
        return broken;
    }

    final void markBroken() {
        broken = true;
    }

    final void checkUsable() throws SQLException {
        if (broken) {
            throw new SQLException("The database was closed");
        }
    }

    final Transaction begin(Connection connection) {
        return new Transaction(connection, sessions, repositories, clock, backend.isShared());
    }

    /**
     * A read ends in a commit even if it fails. The pool would roll it back, and at a rollback H2 forgets its parsed
     * statements and writes its file, beside whatever write is in progress.
     */
    final <T> T readFrom(DataSource pool, Function<Transaction, T> work) throws SQLException {
        try (Connection connection = pool.getConnection();
                Commit commit = connection::commit;
                Transaction tx = begin(connection)) {
            return work.apply(tx);
        }
    }

    /** Says whether it succeeded, and throws nothing, so that the failure that led here is the one reported. */
    static boolean rollBack(Connection connection) {
        try {
            connection.rollback();
            return true;
        } catch (SQLException | RuntimeException e) {
            LOG.warn("A transaction was not rolled back", e);
            return false;
        }
    }

    final void commit(Connection connection) throws CommitInDoubt {
        try {
            connection.commit();
            backend.sync(connection);
        } catch (SQLException | RuntimeException e) {
            throw new CommitInDoubt(e);
        }
    }

    static void holding(Lock lock, Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }
}
