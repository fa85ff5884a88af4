package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.ReflectionUtils;

/**
 * Keeps the file small. Each commit adds a chunk of some 30 KB that is soon mostly dead, and with no write delay H2
 * runs no background thread to reclaim it.
 */
final class H2Housekeeping {

    private static final Logger LOG = LoggerFactory.getLogger(H2Housekeeping.class);
    private static final int COMMITS_BETWEEN_SWEEPS = 64;
    private static final int SWEEP_BELOW_PERCENT_FULL = 50;
    private static final int SWEEP_BYTES = 1 << 20;
    private static final int SHRINK_STEP_BYTES = 4 << 20;

    /** Less waste than this is not worth shrinking the file for. */
    private static final long SLACK_BYTES = 4 << 20;

    /**
     * A chunk's space is reused this many versions after it died. A version may still list a chunk as live that its own
     * writing emptied, and after a power cut H2 refuses a version that misses one.
     */
    private static final int VERSIONS_KEPT = 3;

    /** The fewest bytes that these rows take in an export. H2 knows a table's count without reading it. */
    private static final String LEAST_EXPORT_SIZE = "SELECT 400 * (SELECT COUNT(*) FROM games)"
            + " + 200 * (SELECT COUNT(*) FROM commands) + 100 * (SELECT COUNT(*) FROM events)";

    /** H2's public {@code compact} spends its allowance on the oldest chunks, however full they are. */
    private static final Method REWRITE =
            requireNonNull(ReflectionUtils.findMethod(FileStore.class, "rewriteChunks", int.class, int.class));

    static {
        ReflectionUtils.makeAccessible(REWRITE);
    }

    private final H2File file;
    private final Connection connection;
    private final MVStore store;
    private final long sizeAtStart;
    private long commits;
    private volatile long liveBytes;
    private long shrinkStepsLeft;
    private long sizeWhenShrunk;

    H2Housekeeping(H2File file, Connection connection) throws SQLException {
        this.file = file;
        this.connection = connection;
        this.store = H2File.storeBehind(connection);
        this.sizeAtStart = store.getFileStore().size();
        // H2 would wait 45 seconds, in case the disk has not written the later chunks. Here they are synced.
        store.setRetentionTime(0);
        store.setVersionsToKeep(VERSIONS_KEPT);
        measure();
    }

    /** About what the data takes in the file, as of a moment ago. */
    long liveBytes() {
        return liveBytes;
    }

    /**
     * Now and then copies the few live pages out of mostly dead chunks, so that H2 can reuse their space. Call it between a
     * commit and its sync, when no transaction is writing.
     */
    void afterCommit() {
        if (commits++ % COMMITS_BETWEEN_SWEEPS == 0) {
            measure();
            store.executeFilestoreOperation(() ->
                    ReflectionUtils.invokeMethod(REWRITE, store.getFileStore(), SWEEP_BYTES, SWEEP_BELOW_PERCENT_FULL));
        }
    }

    /**
     * Copies the pages of the oldest chunks to the first free space, until the end of the file is free and H2 cuts it
     * off. H2's own way moves whole chunks, and after a power cut can take a torn copy for the original.
     */
    boolean shrink(long freeOnDisk) {
        measure();
        if (shrinkStepsLeft == 0 && size() > Math.max(liveBytes * 3 / 2, sizeWhenShrunk) + SLACK_BYTES) {
            shrinkStepsLeft = 8 + 3 * liveBytes / SHRINK_STEP_BYTES;
        }
        if (shrinkStepsLeft == 0 || freeOnDisk < 2 * SHRINK_STEP_BYTES) {
            return false;
        }
        store.compact(101, SHRINK_STEP_BYTES);
        for (int version = 0; version < VERSIONS_KEPT + 2; version++) {
            // A change that changes nothing, since H2 frees space only when it has something to write.
            store.setStoreVersion(store.getStoreVersion());
            store.commit();
        }
        store.sync();
        measure();
        sizeWhenShrunk = size();
        shrinkStepsLeft = size() < liveBytes * 5 / 4 + SLACK_BYTES / 4 ? 0 : shrinkStepsLeft - 1;
        return true;
    }

    void shutDown() throws SQLException, IOException {
        Map<String, Long> rows = null;
        boolean scrub;
        try (connection;
                Statement statement = connection.createStatement()) {
            scrub = H2Scrub.isRequested(statement);
            if (scrub || isBloated(statement)) {
                rows = H2File.countRows(connection);
                // The copy is without the request.
                rows.merge("PREFERENCES", scrub ? -1L : 0L, Long::sum);
            }
            statement.execute("SHUTDOWN");
        }
        if (rows != null) {
            file.compact(rows, scrub);
        }
    }

    /** Closes the database without another write, as a crash would. */
    void abandon() {
        try (connection;
                Statement statement = connection.createStatement()) {
            statement.execute("SHUTDOWN IMMEDIATELY");
        } catch (SQLException e) {
            LOG.debug("The database had closed itself", e);
        }
    }

    /**
     * The file may be twice its export plus 1 MB. A run that wrote much compacts well short of that, which leaves room
     * for the small commands after it to exit at once.
     */
    private boolean isBloated(Statement statement) throws SQLException {
        measure();
        try (ResultSet export = statement.executeQuery(LEAST_EXPORT_SIZE)) {
            export.next();
            long allowed = Math.max(export.getLong(1), liveBytes * 3 / 4) * 2 + 900_000;
            return size() + 4 * Math.max(0, size() - sizeAtStart) > allowed;
        }
    }

    private void measure() {
        FileStore<?> files = store.getFileStore();
        liveBytes = size() * files.getFillRate() * files.getChunksFillRate() / 10_000;
    }

    private long size() {
        return store.getFileStore().size();
    }
}
