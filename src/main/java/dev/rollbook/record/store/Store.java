package dev.rollbook.record.store;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.hibernate.SessionFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The way into the database. It opens on first use, so that {@code help} works without it and {@code restore} can
 * replace a damaged one.
 */
public final class Store implements AutoCloseable {

    static final int SCANS_AT_ONCE = 2;

    /** What other writes may take of the {@link #reserve} once moves have stopped, so that a ban still goes through. */
    private static final long AFTER_MOVES_STOP = 16 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(Store.class);

    private interface Call<T> {
        T on(OpenStore store) throws SQLException;
    }

    private final Backend backend;
    private final Sessions sessions;
    private final Clock clock;
    private final Bulkhead scans = new Bulkhead(SCANS_AT_ONCE, 64, Duration.ofSeconds(10));
    private final AtomicInteger writes = new AtomicInteger();
    private final AtomicLong edition = new AtomicLong();
    private volatile @Nullable OpenStore open;
    private volatile Consumer<Reason> notices = reason -> {};
    private Runnable admission = () -> {};
    private boolean closed;

    /** H2 may keep a file locked that it failed to open, so a second try would blame another process. */
    private @Nullable StorageFailure damage;

    public Store(Backend backend, List<Class<?>> entities, Clock clock) {
        this.backend = backend;
        this.clock = clock;
        this.sessions = new Sessions(backend::dialect, entities);
    }

    /** Runs the work on one snapshot, and returns only once all that it could see is on disk. */
    public <T> T read(Function<Transaction, T> work) {
        return run(store -> store.read(work));
    }

    /**
     * {@link #read} for work that is long, or that anyone may ask for. Only a few run at once, on connections that play
     * never needs. One that finds no place in time is rejected with {@code limit.busy}. Scans must not nest.
     */
    public <T> T scan(Function<Transaction, T> work) {
        return scans.run(() -> run(store -> store.scan(work)));
    }

    /**
     * Runs the work as all or nothing, and returns only once it is on disk. The work may run on another thread, and
     * runs again if it loses a race with another process.
     */
    public <T> T write(Function<Transaction, T> work) {
        return writeAnEdition(store -> store.write(0, work));
    }

    /**
     * A write of one command, which stores about so many bytes. Large ones go one at a time, and small ones pass between
     * them. It must change no other game, no player and no token, since it begins no new {@link #edition}.
     */
    public <T> T append(long bytes, Function<Transaction, T> work) {
        return counted(0, store -> store.write(bytes, work));
    }

    /** {@link #append} for what has to go on when the disk is nearly full, such as a write that a reader waits for. */
    public <T> T appendFromReserve(long bytes, Function<Transaction, T> work) {
        return counted(Long.MAX_VALUE, store -> store.write(bytes, work));
    }

    /** A write that may take minutes, or that changes the schema. It shares its transaction with no other. */
    public <T> T writeInBulk(Function<Transaction, T> work) {
        Runnable room = () -> backend.checkRoom(AFTER_MOVES_STOP);
        return writeAnEdition(store -> store.writeInBulk(tx -> work.apply(tx.checkedAtEachUse(room))));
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

    /** Fails unless the database answers and has room for a move. */
    public void checkReady() {
        read(tx -> tx.sql().queryForList("SELECT 1 FROM counters"));
        backend.checkRoom(0);
    }

    /** The bytes that the store keeps free on the data folder's disk. With less than that it takes no move. */
    public long reserve() {
        return backend.reserve();
    }

    /** Whether other processes may write too. */
    public boolean isShared() {
        return backend.isShared();
    }

    /** How many writes are waiting for their commit, or are in it. */
    public int writesInProgress() {
        return writes.get();
    }

    /** Does on another core what opening takes but for the database itself, which stays untouched. */
    public void prepare() {
        Daemons.named("store-preparer-").newThread(sessions::prepare).start();
    }

    /** Besides the log, the listener hears what opening set aside or kept. */
    public void onNotice(Consumer<Reason> listener) {
        notices = listener;
    }

    /** The check runs before the database is first touched, and refuses it by throwing. */
    public synchronized void beforeOpening(Runnable check) {
        admission = check;
    }

    /** The work sees a store of an older format, which it is told, before the migration. Its failure prevents that. */
    public void beforeMigration(ObjIntConsumer<Transaction> work) {
        backend.beforeMigration((old, format) -> {
            SessionFactory unchecked = sessions.prepare();
            try (Transaction tx = new Transaction(old, unchecked, new Repositories(unchecked), clock, isShared())) {
                work.accept(tx, format);
            }
        });
    }

    /** For a command that would only report success on a new, empty store. */
    public synchronized void requireExisting(Reason otherwise) {
        if (open != null) {
            return;
        }
        admit();
        try {
            if (!backend.exists()) {
                throw new StorageFailure(otherwise, null);
            }
        } catch (SQLException e) {
            throw new StorageFailure(backend.explain(e), e);
        }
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

    private <T> T run(Call<T> call) {
        OpenStore store = opened();
        try {
            return call.on(store);
        } catch (SQLException | RuntimeException e) {
            throw translated(store, e);
        }
    }

    private <T> T writeAnEdition(Call<T> write) {
        try {
            return counted(AFTER_MOVES_STOP, write);
        } finally {
            edition.incrementAndGet();
        }
    }

    private <T> T counted(long fromReserve, Call<T> write) {
        writes.incrementAndGet();
        try {
            return run(store -> {
                backend.checkRoom(fromReserve);
                return write.on(store);
            });
        } finally {
            writes.decrementAndGet();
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
        admit();
        if (damage != null) {
            throw damage;
        }
        if (open != null && open.isBroken()) {
            drop();
        }
        try {
            if (open == null) {
                open = isShared()
                        ? new OpenPostgres(backend, sessions, clock, this::notice)
                        : new OpenH2(backend, sessions, clock, this::notice);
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

    private void admit() {
        admission.run();
        admission = () -> {};
    }

    private void notice(Reason reason) {
        LOG.warn("On opening the store: {} {}", reason.code(), reason.details());
        notices.accept(reason);
    }

    private RuntimeException translated(OpenStore store, Exception e) {
        Optional<SQLException> cause = Causes.sql(e);
        // A read that the store was closed under fails in Hibernate, with no SQL cause.
        if (e instanceof RuntimeException unrelated
                && (e instanceof Failure || (cause.isEmpty() && !store.isBroken()))) {
            return unrelated;
        }
        LOG.error("A transaction failed", e);
        // A write that fails may be stored all the same.
        edition.incrementAndGet();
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
}
