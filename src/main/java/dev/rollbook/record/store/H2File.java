package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.h2.engine.Constants;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The database file in the data folder: locked, inspected and, if need be, made, before anything writes to it. */
final class H2File {

    /** Without a password, so that a copied file always opens. */
    static final String OWNER = "sa";

    private static final String NAME = "rollbook";
    private static final String DRAFT = "rollbook-draft";
    private static final String SUFFIX = ".mv.db";
    private static final String QUIETLY = ";DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

    private final Path folder;
    private @Nullable FolderLock lock;

    H2File(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    Path folder() {
        return folder;
    }

    Path path() {
        return folder.resolve(NAME + SUFFIX);
    }

    String url() {
        return "jdbc:h2:sealed:async:" + folder.resolve(NAME);
    }

    void prepare(Consumer<Reason> notices, Migrations.Safeguard safeguard) throws IOException, SQLException {
        if (folder.toString().contains(";")) {
            throw new StorageFailure(Reason.of("storage.bad-folder", folder), null);
        }
        lockFolder();
        deleteDrafts();
        DataFolder.keepPrivate(path());
        if (Files.isWritable(path()) && CrashRecovery.mend(path(), requireNonNull(lock), notices)) {
            CrashRecovery.forgetDeadChunks(path());
        }
        int format = Files.exists(path()) ? inspect() : 0;
        if (Migrations.areDue(format)) {
            try (MigrationProgress progress = new MigrationProgress(format, notices)) {
                migrate(format, safeguard, progress);
            } finally {
                deleteDrafts();
            }
        }
    }

    /** Rewrites the closed file without its dead space. The copy takes its place only if it opens with all these rows. */
    void compact(Map<String, Long> rows, boolean scrub) throws IOException, SQLException {
        try {
            MVStore.compact("async:" + path(), "async:" + draft(), true, null);
            if (scrub) {
                H2Scrub.rebuildTextIndexes(draftUrl() + ";MAX_COMPACT_TIME=0");
                MVStore.compact("async:" + draft(), true, null);
            }
            String readOnly = draftUrl() + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE";
            try (Connection copy = connect(readOnly)) {
                if (!countRows(copy).equals(rows)) {
                    throw new IOException("The compacted copy does not have the rows of the original");
                }
            }
            replaceWithDraft();
        } finally {
            deleteDrafts();
        }
    }

    /** H2 knows a table's count without reading it. */
    static Map<String, Long> countRows(Connection connection) throws SQLException {
        Map<String, Long> rows = new HashMap<>();
        try (ResultSet tables = connection.getMetaData().getTables(null, "PUBLIC", null, null);
                Statement statement = connection.createStatement()) {
            while (tables.next()) {
                String table = tables.getString("TABLE_NAME");
                ResultSet count =
                        statement.executeQuery("SELECT COUNT(*) FROM " + statement.enquoteIdentifier(table, true));
                count.next();
                rows.put(table, count.getLong(1));
            }
        }
        return rows;
    }

    void noteSynced(MVStore store, long version) {
        requireNonNull(lock).noteSynced(H2Inspection.createdAt(store), version);
    }

    void noteClosed() throws IOException {
        requireNonNull(lock).forgetSynced();
    }

    Path setAside() throws IOException {
        return Files.move(path(), DurableFiles.stamped(folder, "damaged", SUFFIX));
    }

    void release() {
        try {
            if (lock != null) {
                lock.close();
            }
            lock = null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Connection connect(String url) throws SQLException {
        return DriverManager.getConnection(url, OWNER, "");
    }

    static MVStore storeBehind(Connection connection) throws SQLException {
        return sessionBehind(connection).getDatabase().getStore().getMvStore();
    }

    static SessionLocal sessionBehind(Connection connection) throws SQLException {
        return (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
    }

    private void lockFolder() throws IOException {
        DataFolder.create(folder);
        if (lock == null) {
            lock = new FolderLock(folder.resolve(NAME + ".lock"));
        }
    }

    private int inspect() throws IOException, SQLException {
        return new H2Inspection(path(), url() + QUIETLY, requireNonNull(lock)).format();
    }

    /** H2 cannot roll back a change of schema, so a migration runs on a copy. */
    private void migrate(int format, Migrations.Safeguard safeguard, MigrationProgress progress)
            throws IOException, SQLException {
        if (format > 0) {
            String readOnly = url() + QUIETLY + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE";
            try (Connection old = connect(readOnly)) {
                safeguard.before(old, format);
            }
            Files.copy(path(), draft());
        }
        Migrations.run(new DriverManagerDataSource(draftUrl(), OWNER, ""), progress);
        replaceWithDraft();
    }

    private void replaceWithDraft() throws IOException {
        DurableFiles.moveIntoPlace(draft(), Files.exists(path()) ? path().toRealPath() : path());
    }

    /** The second is what H2 makes while it compacts the first. */
    private void deleteDrafts() throws IOException {
        Files.deleteIfExists(draft());
        Files.deleteIfExists(folder.resolve(DRAFT + SUFFIX + Constants.SUFFIX_MV_STORE_TEMP_FILE));
    }

    private Path draft() {
        return folder.resolve(DRAFT + SUFFIX);
    }

    /** A draft needs no seals, since it counts only once it is whole and synced. */
    private String draftUrl() {
        return "jdbc:h2:async:" + folder.resolve(DRAFT) + QUIETLY;
    }
}
