package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * On H2 one thread writes at a time, since a flush beside another transaction can leave half of that one on disk. Small
 * writes go to the writer's thread, where all that are waiting share one commit and one sync. A large write commits alone,
 * and only one at a time asks for the turn, so a small write waits behind one at most.
 */
final class OpenH2 extends OpenStore {
    private static final long GROUP_BYTES = 512 << 10;
    private static final int GROUP_WRITES = 256;

    /** A second with no more commits than this counts as idle. The timekeeper writes even then. */
    private static final int IDLE_COMMITS = 4;

    private static final Logger LOG = LoggerFactory.getLogger(OpenH2.class);

    private final Queue<Write<?>> waiting = new ConcurrentLinkedQueue<>();
    private final Lock turn = new ReentrantLock(true);

    /** It goes on to the next group while the callers of the last one answer. Its thread ends by itself when idle. */
    private final Executor writer =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Daemons.named("writer-"));

    /** Held for writing from a commit until its sync, while readers can already see what a crash would undo. */
    private final ReadWriteLock unsynced = new ReentrantReadWriteLock();

    private final ScheduledExecutorService shrinker =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("shrinker-"));
    private final AtomicInteger recentCommits = new AtomicInteger();
    private final AtomicInteger scans = new AtomicInteger();

    @SuppressWarnings("FutureReturnValueIgnored") // It reports its own failures.
    OpenH2(Backend backend, Sessions mapping, Clock clock, Consumer<Reason> notices) throws SQLException, IOException {
        super(backend, mapping, clock, notices);
        shrinker.scheduleWithFixedDelay(this::shrinkWhileIdle, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    <T> T read(Function<Transaction, T> work) throws SQLException {
        return onceSynced(readFrom(pools.reads(), work));
    }

    @Override
    <T> T scan(Function<Transaction, T> work) throws SQLException {
        scans.incrementAndGet();
        try {
            return onceSynced(readFrom(pools.scans(), work));
        } finally {
            scans.decrementAndGet();
        }
    }

    @Override
    <T> T write(long bytes, Function<Transaction, T> work) throws SQLException {
        Write<T> write = new Write<>(bytes, work);
        if (bytes > LARGE_BYTES) {
            holding(largeTurn, () -> holding(turn, () -> runTogether(List.of(write))));
        } else {
            waiting.add(write);
            writer.execute(() -> holding(turn, this::writeWaiting));
        }
        write.awaitSettled();
        ProcessorTime.charge(write.nanos());
        return write.outcome();
    }

    @Override
    <T> T writeInBulk(Function<Transaction, T> work) throws SQLException {
        return write(Long.MAX_VALUE, work);
    }

    @Override
    void close() {
        shrinker.shutdown();
        holding(turn, this::markBroken);
    }

    /** Any commit between two steps ends it until the next idle second, or each would wait for a step. */
    private void shrinkWhileIdle() {
        boolean more = true;
        for (int allowed = IDLE_COMMITS; more; allowed = 0) {
            turn.lock();
            try {
                // A scan's snapshot keeps all space in use, so the file would only grow.
                more = !isBroken() && recentCommits.getAndSet(0) <= allowed && scans.get() == 0 && backend.shrink();
            } catch (RuntimeException e) {
                LOG.error("The file was not shrunk", e);
                markBroken();
                more = false;
            } finally {
                turn.unlock();
            }
        }
    }

    private <T> T onceSynced(T result) throws SQLException {
        unsynced.readLock().lock();
        try {
            checkUsable();
            return result;
        } finally {
            unsynced.readLock().unlock();
        }
    }

    private void writeWaiting() {
        List<Write<?>> group = new ArrayList<>();
        long bytes = 0;
        while (!waiting.isEmpty() && group.size() < GROUP_WRITES && bytes < GROUP_BYTES) {
            Write<?> next = waiting.remove();
            group.add(next);
            bytes += next.bytes();
        }
        if (!group.isEmpty()) {
            runTogether(group);
        }
    }

    private void runTogether(List<Write<?>> group) {
        long began = ProcessorTime.spent();
        Throwable failure = null;
        try (Connection connection = pools.writes().getConnection()) {
            checkUsable();
            transact(group, connection);
        } catch (SQLException | RuntimeException | Error e) {
            failure = e;
        }
        long spent = ProcessorTime.spent() - began;
        ProcessorTime.charge(-spent);
        long commitShare = (spent - group.stream().mapToLong(Write::nanos).sum()) / group.size();
        for (Write<?> write : group) {
            write.settle(failure, commitShare);
        }
    }

    /** After a failed commit or rollback H2's memory may be ahead of its file. Only opening it anew tells what is stored. */
    private void transact(List<Write<?>> group, Connection connection) throws SQLException {
        boolean succeeded = false;
        try {
            succeeded = group.size() == 1 ? group.get(0).run(begin(connection)) : runEach(group, connection);
        } finally {
            if (!succeeded && !rollBack(connection)) {
                markBroken();
            }
        }
        if (succeeded) {
            recentCommits.incrementAndGet();
            unsynced.writeLock().lock();
            try {
                commit(connection);
            } catch (CommitInDoubt e) {
                markBroken();
                throw e;
            } finally {
                unsynced.writeLock().unlock();
            }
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
}
