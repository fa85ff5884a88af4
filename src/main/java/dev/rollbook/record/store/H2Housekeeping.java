package dev.rollbook.record.store;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the file small. Each commit adds a chunk of some 30 KB that is soon mostly dead, and with no write delay H2
 * runs no background thread to reclaim it.
 */
final class H2Housekeeping {

    private static final Logger LOG = LoggerFactory.getLogger(H2Housekeeping.class);
    private static final int COMMITS_BETWEEN_SWEEPS = 64;
    private static final int SWEEP_BELOW_PERCENT_FULL = 70;
    private static final int SWEEP_BYTES = 1 << 20;

    /** The fewest bytes that these rows take in an export. H2 knows a table's count without reading it. */
    private static final String LEAST_EXPORT_SIZE = "SELECT 400 * (SELECT COUNT(*) FROM games)"
            + " + 200 * (SELECT COUNT(*) FROM commands) + 100 * (SELECT COUNT(*) FROM events)";

    private final H2File file;
    private final Connection connection;
    private final MVStore store;
    private final long sizeAtStart;
    private long commits;

    H2Housekeeping(H2File file, Connection connection) throws SQLException {
        this.file = file;
        this.connection = connection;
        this.store = H2File.storeBehind(connection);
        this.sizeAtStart = store.getFileStore().size();
    }

    /**
     * Now and then copies the few live pages out of old chunks, so that H2 can reuse their space. Call it between a
     * commit and its sync, when no transaction is writing.
     */
    void afterCommit() {
        if (commits++ % COMMITS_BETWEEN_SWEEPS == 0) {
            store.compact(SWEEP_BELOW_PERCENT_FULL, SWEEP_BYTES);
        }
    }

    void shutDown() throws SQLException, IOException {
        Map<String, Long> rows = null;
        try (connection;
                Statement statement = connection.createStatement()) {
            if (isBloated(statement)) {
                rows = H2File.countRows(connection);
            }
            statement.execute("SHUTDOWN");
        }
        if (rows != null) {
            file.compact(rows);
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
        FileStore<?> files = store.getFileStore();
        long live = files.size() * files.getFillRate() * files.getChunksFillRate() / 10_000;
        try (ResultSet export = statement.executeQuery(LEAST_EXPORT_SIZE)) {
            export.next();
            long allowed = Math.max(export.getLong(1), live * 3 / 4) * 2 + 900_000;
            return files.size() + 4 * Math.max(0, files.size() - sizeAtStart) > allowed;
        }
    }
}
