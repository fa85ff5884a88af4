package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.store.fs.FilePath;
import org.hibernate.dialect.DatabaseVersion;
import org.hibernate.dialect.Dialect;
import org.hibernate.dialect.H2Dialect;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An embedded H2 file, which one process has to itself. */
public final class H2Backend implements Backend {

    /**
     * WRITE_DELAY: by default H2 answers a commit before it writes it. MAX_COMPACT_TIME: H2's compaction on close
     * rewrites the file in place. ANALYZE_AUTO: query plans stay as they were tested. OPTIMIZE_REUSE_RESULTS: no
     * cached result outlives its snapshot.
     */
    public static final String SETTINGS = ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0"
            + ";ANALYZE_AUTO=0;OPTIMIZE_REUSE_RESULTS=FALSE;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0";

    private static final String SNAPSHOTS = "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT";
    private static final Logger LOG = LoggerFactory.getLogger(H2Backend.class);
    private static final Set<Integer> FATAL = Set.of(
            ErrorCode.IO_EXCEPTION_1,
            ErrorCode.IO_EXCEPTION_2,
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.GENERAL_ERROR_1,
            ErrorCode.DATABASE_IS_CLOSED,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.OBJECT_CLOSED);
    private static final Set<Integer> DAMAGE = Set.of(
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.ROW_NOT_FOUND_WHEN_DELETING_1,
            ErrorCode.ROW_NOT_FOUND_IN_PRIMARY_INDEX);

    static {
        // H2 would look up each value that it reads or is given, to share equal ones. Keys and hashes never are.
        System.setProperty("h2.objectCache", "false");
        FilePath.register(new UninterruptibleFiles());
        FilePath.register(new SealedFiles());
    }

    /** The reserve of an empty store. The logs lie on the same disk. */
    private static final long LEAST_RESERVE = 32 << 20;

    private final H2File file;
    private final DiskRoom room;
    private final String url;
    private Migrations.Safeguard safeguard = (old, format) -> {};
    private final ConnectionPools pools;
    private volatile @Nullable H2Housekeeping housekeeping;

    public H2Backend(Path folder) {
        this(folder, SETTINGS);
    }

    public H2Backend(Path folder, String settings) {
        this(folder, settings, () -> DiskRoom.freeBytesIn(folder));
    }

    public H2Backend(Path folder, String settings, LongSupplier freeBytes) {
        this.file = new H2File(folder);
        this.room = new DiskRoom(file.folder(), freeBytes);
        this.url = file.url() + settings + ";IFEXISTS=TRUE";
        this.pools = new ConnectionPools(url, H2File.OWNER, "", new Properties());
    }

    /** The URL at which another user joins the open database. */
    public String url() {
        return file.url();
    }

    @Override
    public Pools open(Consumer<Reason> notices) throws SQLException, IOException {
        room.require(0);
        file.prepare(notices, safeguard);
        room.keepSpare();
        Connection first = H2File.connect(url);
        housekeeping = new H2Housekeeping(file, first);
        // Opening leaves H2 something to write. On a full disk it has to fail here, where the cause is not swallowed.
        H2File.storeBehind(first).commit();
        return new Pools(
                pools.open(8, SNAPSHOTS), pools.openOnDemand(Store.SCANS_AT_ONCE, SNAPSHOTS), pools.open(1, null));
    }

    @Override
    public boolean exists() {
        return !Files.notExists(file.path());
    }

    @Override
    public void beforeMigration(Migrations.Safeguard safeguard) {
        this.safeguard = safeguard;
    }

    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public Dialect dialect() {
        return new H2Dialect(DatabaseVersion.make(2, 4));
    }

    @Override
    public void sync(Connection connection) throws SQLException {
        requireNonNull(housekeeping).afterCommit();
        MVStore store = H2File.storeBehind(connection);
        long version = store.getCurrentVersion();
        try (PreparedStatement checkpoint = connection.prepareStatement("CHECKPOINT SYNC")) {
            checkpoint.execute();
        }
        // Ends the checkpoint's empty transaction, which the pool would roll back at the cost of H2's parsed
        // statements.
        connection.commit();
        file.noteSynced(store, version);
    }

    /** A backup takes up to twice what the data does in the file, and a compacted copy as much again as the data. */
    @Override
    public long reserve() {
        H2Housekeeping open = housekeeping;
        return LEAST_RESERVE + (open == null ? 0 : 3 * open.liveBytes());
    }

    @Override
    public void checkRoom(long fromReserve) {
        room.require(reserve() - fromReserve);
    }

    @Override
    public boolean shrink() {
        return requireNonNull(housekeeping).shrink(room.freeBytes());
    }

    @Override
    public Reason explain(Exception failure) {
        Set<Integer> codes = Causes.of(failure, SQLException.class)
                .map(SQLException::getErrorCode)
                .collect(Collectors.toSet());
        Set<Integer> fileCodes = Causes.of(failure, MVStoreException.class)
                .map(MVStoreException::getErrorCode)
                .collect(Collectors.toSet());
        if (codes.contains(ErrorCode.DATABASE_ALREADY_OPEN_1) || fileCodes.contains(DataUtils.ERROR_FILE_LOCKED)) {
            return Reason.of("storage.locked", file.folder());
        }
        if (fileCodes.contains(DataUtils.ERROR_UNSUPPORTED_FORMAT)) {
            return Reason.of("storage.other-h2", file.path());
        }
        if (fileCodes.contains(DataUtils.ERROR_WRITING_FAILED) || failure instanceof IOException) {
            return Reason.of("storage.unwritable", file.folder(), FileErrors.cause(failure));
        }
        if (codes.stream().anyMatch(DAMAGE::contains)
                || fileCodes.stream().anyMatch(code -> code != DataUtils.ERROR_CLOSED && code < 100)) {
            return Reason.of(StorageFailure.DAMAGED, file.path());
        }
        return Reason.of("storage.failed", Causes.message(failure));
    }

    @Override
    public boolean isFatal(SQLException failure) {
        return FATAL.contains(failure.getErrorCode());
    }

    @Override
    public void disconnect() {
        pools.close();
        if (housekeeping != null) {
            housekeeping.abandon();
        }
        housekeeping = null;
    }

    @Override
    public Path setAside() throws IOException {
        return file.setAside();
    }

    @Override
    public void close() {
        pools.close();
        try {
            if (housekeeping != null) {
                room.require(0);
                file.noteClosed();
                housekeeping.shutDown();
            }
        } catch (SQLException | IOException | RuntimeException e) {
            // Every commit is on disk already, so all that is lost is a smaller file.
            LOG.warn("The database was not tidied on exit", e);
        } finally {
            housekeeping = null;
            file.release();
        }
    }
}
