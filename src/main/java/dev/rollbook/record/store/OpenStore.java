package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hibernate.SessionFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs transactions on an open database.
 *
 * <p>On H2 one thread writes at a time, since a flush beside another transaction can leave half of that one on disk.
 * The thread whose turn it is takes the small writes that are waiting, so they share one commit and one sync. A large
 * write commits alone, and only one at a time asks for the turn, so a small write waits behind one at most.
 */
final class OpenStore {

    private static final Logger LOG = LoggerFactory.getLogger(OpenStore.class);
    private static final long LARGE_BYTES = 32 << 10;
    private static final long GROUP_BYTES = 512 << 10;
    private static final int GROUP_WRITES = 256;

    private interface Ending extends AutoCloseable {
        @Override
        void close() throws SQLException;
    }

    private final Backend backend;
    private final Backend.Pools pools;
    private final SessionFactory sessions;
    private final Repositories repositories;
    private final Queue<Write<?>> waiting = new ConcurrentLinkedQueue<>();
    private final Lock turn = new ReentrantLock(true);
    private final Lock largeTurn = new ReentrantLock(true);

    /** Held for writing from a commit until its sync, while readers can already see what a crash would undo. */
    private final ReadWriteLock unsynced = new ReentrantReadWriteLock();

    /** On PostgreSQL, keeps the writes that wait for a locked row from taking every connection. */
    private final Lane patientWrites = new Lane(3, 256, Duration.ofSeconds(30));

    /** On PostgreSQL each write holds this for reading, so that closing can wait for them all. */
    private final ReadWriteLock writing = new ReentrantReadWriteLock();

    private volatile boolean broken;

    OpenStore(Backend backend, Sessions mapping, Consumer<Reason> notices) throws SQLException, IOException {
        this.backend = backend;
        this.pools = backend.open(notices);
        this.sessions = mapping.on(pools.reads());
        this.repositories = new Repositories(sessions);
    }

    /**
     * A read ends in a commit even if it fails. The pool would roll it back, and at a rollback H2 forgets its parsed
     * statements and writes its file, beside whatever write is in progress.
     */
    <T> T read(Access access, Function<Transaction, T> work) throws SQLException {
        T result;
        try (Connection connection = (access == Access.SCAN ? pools.scans() : pools.reads()).getConnection();
                Ending ending = connection::commit;
                Transaction tx = begin(connection)) {
            backend.begin(connection, access);
            result = work.apply(tx);
        }
        unsynced.readLock().lock();
        try {
            checkUsable();
            return result;
        } finally {
            unsynced.readLock().unlock();
        }
    }

    <T> T write(Access access, long bytes, Function<Transaction, T> work) throws SQLException {
        Write<T> write = new Write<>(bytes, work);
        Lock place = backend.isShared() ? writing.readLock() : turn;
        Runnable alone = () -> holding(place, () -> runTogether(access, List.of(write)));
        if (access == Access.PATIENT_WRITE) {
            patientWrites.run(() -> {
                alone.run();
                return write;
            });
        } else if (backend.isShared() && (access == Access.BULK_WRITE || bytes <= LARGE_BYTES)) {
            alone.run();
        } else if (bytes > LARGE_BYTES) {
            holding(largeTurn, alone);
        } else {
            runInAGroup(write);
        }
        return write.outcome();
    }

    boolean isBroken() {
        return broken;
    }

    /** Waits for the writes in progress, and refuses all later ones. */
    void close() {
        holding(backend.isShared() ? writing.writeLock() : turn, () -> broken = true);
    }

    private static void holding(Lock lock, Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }

    private void runInAGroup(Write<?> write) {
        waiting.add(write);
        holding(turn, () -> {
            while (!write.isSettled()) {
                runTogether(Access.WRITE, takeWaiting());
            }
        });
    }

    private List<Write<?>> takeWaiting() {
        List<Write<?>> group = new ArrayList<>();
        long bytes = 0;
        while (!waiting.isEmpty() && group.size() < GROUP_WRITES && bytes < GROUP_BYTES) {
            Write<?> next = waiting.remove();
            group.add(next);
            bytes += next.bytes();
        }
        return group;
    }

    private void runTogether(Access access, List<Write<?>> group) {
        Throwable failure = null;
        try (Connection connection = pools.writes().getConnection()) {
            checkUsable();
            backend.begin(connection, access);
            transact(group, connection);
        } catch (SQLException | RuntimeException | Error e) {
            failure = e;
        }
        for (Write<?> write : group) {
            write.settle(failure);
        }
    }

    private void transact(List<Write<?>> group, Connection connection) throws SQLException {
        boolean succeeded = false;
        try {
            succeeded = group.size() == 1 ? group.get(0).run(begin(connection)) : runEach(group, connection);
        } finally {
            if (!succeeded) {
                rollBack(connection);
            }
        }
        if (succeeded) {
            commit(connection);
        }
    }

    /** Throws nothing, so that the failure that led here is the one reported. */
    private void rollBack(Connection connection) {
        try {
            connection.rollback();
        } catch (SQLException | RuntimeException e) {
            LOG.warn("A transaction was not rolled back", e);
            giveUp();
        }
    }

    /** H2's memory may now be ahead of its file. Only opening it anew tells what is stored. */
    private void giveUp() {
        if (!backend.isShared()) {
            broken = true;
        }
    }

    private boolean runEach(List<Write<?>> group, Connection connection) throws SQLException {
        boolean anySucceeded = false;
        for (Write<?> write : group) {
            Savepoint before = connection.setSavepoint("write");
            if (write.run(begin(connection))) {
                anySucceeded = true;
            } else {
                connection.rollback(before);
            }
        }
        return anySucceeded;
    }

    private void commit(Connection connection) throws CommitInDoubt {
        // PostgreSQL shows a commit to others only once it is on disk, so nobody has to wait for it here.
        Lock gate = backend.isShared() ? unsynced.readLock() : unsynced.writeLock();
        gate.lock();
        try {
            connection.commit();
            backend.sync(connection);
        } catch (SQLException | RuntimeException e) {
            giveUp();
            throw new CommitInDoubt(e);
        } finally {
            gate.unlock();
        }
    }

    private Transaction begin(Connection connection) {
        return new Transaction(connection, sessions, repositories, backend.isShared());
    }

    private void checkUsable() throws SQLException {
        if (broken) {
            throw new SQLException("The database was closed");
        }
    }
}
