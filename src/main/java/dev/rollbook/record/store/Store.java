package dev.rollbook.record.store;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The way into the database. It opens on first use, so that {@code help} works without it and {@code restore} can
 * replace a damaged one.
 */
public final class Store implements AutoCloseable {

    static final int SCANS_AT_ONCE = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Store.class);
    private static final int ATTEMPTS = 5;

    /** A unique key, a deadlock or a serialisation failure: another process got there first. */
    private static final Set<String> LOST_A_RACE = Set.of("23505", "40P01", "40001");

    private static final String ROW_IS_LOCKED = "55P03";

    private final Backend backend;
    private final Sessions sessions;
    private final Lane scans = new Lane(SCANS_AT_ONCE, 64, Duration.ofSeconds(10));
    private final AtomicInteger writes = new AtomicInteger();
    private final AtomicLong edition = new AtomicLong();
    private volatile @Nullable OpenStore open;
    private volatile Consumer<Reason> notices = reason -> {};
    private boolean closed;

    /** H2 may keep a file locked that it failed to open, so a second try would blame another process. */
    private @Nullable StorageFailure damage;

    public Store(Backend backend, List<Class<?>> entities) {
        this.backend = backend;
        this.sessions = new Sessions(backend, entities);
    }

    /** Runs the work on one snapshot, and returns only once all that it could see is on disk. */
    public <T> T read(Function<Transaction, T> work) {
        return read(Access.READ, work);
    }

    /**
     * {@link #read} for work that is long, or that anyone may ask for. Only a few run at once, on connections that play
     * never needs. One that finds no place in time is rejected with {@code limit.busy}. Scans must not nest.
     */
    public <T> T scan(Function<Transaction, T> work) {
        return scans.run(() -> read(Access.SCAN, work));
    }

    /**
     * Runs the work as all or nothing, and returns only once it is on disk. The work may run on another thread, and
     * runs again if it loses a race with another process.
     */
    public <T> T write(Function<Transaction, T> work) {
        return writeAnEdition(Access.WRITE, 0, work);
    }

    /**
     * A write of one command, which stores about so many bytes. Large ones go one at a time, and small ones pass between
     * them. It must change no other game, no player and no token, since it begins no new {@link #edition}.
     */
    public <T> T append(long bytes, Function<Transaction, T> work) {
        return write(Access.WRITE, bytes, work);
    }

    /** A write that may take minutes, or that changes the schema. It shares its transaction with no other. */
    public <T> T writeInBulk(Function<Transaction, T> work) {
        return writeAnEdition(Access.BULK_WRITE, Long.MAX_VALUE, work);
    }

    /** {@link #write} for work without a result. */
    public void change(Consumer<Transaction> work) {
        write(tx -> {
            work.accept(tx);
            return true;
        });
    }

    /** A number that rises with every write of this process, except those that {@link #append} a command. */
    public long edition() {
        return edition.get();
    }

    public boolean isShared() {
        return backend.isShared();
    }

    /** How many writes are waiting for their commit, or are in it. */
    public int writesInProgress() {
        return writes.get();
    }

    /** Does on another core what opening takes but for the database itself, which stays untouched. */
    public void prepare() {
        Thread thread = new Thread(sessions::prepare, "store-preparer");
        thread.setDaemon(true);
        thread.start();
    }

    /** Besides the log, the listener hears what opening set aside or kept. */
    public void onNotice(Consumer<Reason> listener) {
        notices = listener;
    }

    /** Opens the database now, for a caller that wants to hear of a failure early. */
    public void open() {
        opened();
    }

    /** Moves a damaged database out of the way, and says where it is now. */
    public synchronized Path setAside() {
        drop();
        try {
            damage = null;
            return backend.setAside();
        } catch (IOException e) {
            throw new StorageFailure(backend.explain(e), e);
        }
    }

    @Override
    public synchronized void close() {
        if (open != null) {
            open.close();
        }
        open = null;
        closed = true;
        backend.close();
    }

    private <T> T read(Access access, Function<Transaction, T> work) {
        OpenStore store = opened();
        try {
            return store.read(access, work);
        } catch (SQLException | RuntimeException e) {
            throw translated(store, e);
        }
    }

    private <T> T writeAnEdition(Access access, long bytes, Function<Transaction, T> work) {
        try {
            return write(access, bytes, work);
        } finally {
            edition.incrementAndGet();
        }
    }

    private <T> T write(Access first, long bytes, Function<Transaction, T> work) {
        writes.incrementAndGet();
        try {
            return writeUntilSettled(first, bytes, work);
        } finally {
            writes.decrementAndGet();
        }
    }

    private <T> T writeUntilSettled(Access first, long bytes, Function<Transaction, T> work) {
        OpenStore store = opened();
        Access access = first;
        for (int attempt = 1; ; attempt++) {
            try {
                return store.write(access, bytes, work);
            } catch (SQLException | RuntimeException e) {
                String state = backend.isShared()
                        ? sqlCause(e).map(SQLException::getSQLState).orElse("")
                        : "";
                boolean locked = state.equals(ROW_IS_LOCKED);
                if (attempt == ATTEMPTS || !(locked || LOST_A_RACE.contains(state))) {
                    throw translated(store, e);
                }
                access = locked ? Access.PATIENT_WRITE : access;
            }
        }
    }

    private OpenStore opened() {
        OpenStore store = open;
        return store != null && !store.isBroken() ? store : openOnce();
    }

    private synchronized OpenStore openOnce() {
        if (closed) {
            throw new StorageFailure(Reason.of("storage.closed"), null);
        }
        if (damage != null) {
            throw damage;
        }
        if (open != null && open.isBroken()) {
            drop();
        }
        try {
            if (open == null) {
                open = new OpenStore(backend, sessions, this::notice);
            }
            return open;
        } catch (SQLException | IOException | RuntimeException e) {
            LOG.error("The store did not open", e);
            backend.disconnect();
            StorageFailure failure =
                    e instanceof StorageFailure known ? known : new StorageFailure(backend.explain(e), e);
            damage = failure.isDamage() ? failure : null;
            throw failure;
        }
    }

    private void notice(Reason reason) {
        LOG.warn("On opening the store: {} {}", reason.code(), reason.details());
        notices.accept(reason);
    }

    private RuntimeException translated(OpenStore store, Exception e) {
        Optional<SQLException> cause = sqlCause(e);
        // A read that the store was closed under fails in Hibernate, with no SQL cause.
        if (e instanceof RuntimeException unrelated
                && (e instanceof Failure || (cause.isEmpty() && !store.isBroken()))) {
            return unrelated;
        }
        LOG.error("A transaction failed", e);
        if (store.isBroken() || cause.filter(backend::isFatal).isPresent()) {
            dropIfCurrent(store);
        }
        return new StorageFailure(
                e instanceof CommitInDoubt ? Reason.of("storage.in-doubt", Causes.message(e)) : backend.explain(e), e);
    }

    private synchronized void dropIfCurrent(OpenStore store) {
        if (store.equals(open)) {
            drop();
        }
    }

    private void drop() {
        if (open != null) {
            open.close();
        }
        open = null;
        backend.disconnect();
    }

    private static Optional<SQLException> sqlCause(Throwable failure) {
        return Causes.of(failure, SQLException.class).findFirst();
    }
}
