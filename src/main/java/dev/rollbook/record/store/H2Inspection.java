package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.SingleFileStore;
import org.h2.mvstore.tx.TransactionStore;
import org.jspecify.annotations.Nullable;

/** Looks at a database file before anything writes to it, so that a damaged or newer one is refused untouched. */
final class H2Inspection {

    private static final String TABLE_OF_TABLES = "table.0";

    private final Path file;
    private final String url;
    private final FolderLock lock;

    H2Inspection(Path file, String url, FolderLock lock) {
        this.file = file;
        this.url = url;
        this.lock = lock;
    }

    int format() throws IOException, SQLException {
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (Files.size(file) == 0) {
            throw damaged(null);
        }
        try {
            return readFormat();
        } catch (SQLException | RuntimeException e) {
            // A failure of the file as such says what it is. Any other comes of nonsense in the schema's pages.
            if (e instanceof StorageFailure
                    || Causes.of(e, MVStoreException.class).findAny().isPresent()) {
                throw e;
            }
            throw damaged(e);
        }
    }

    static long createdAt(MVStore store) {
        return DataUtils.readHexLong(store.getStoreHeader(), "created", 0);
    }

    private int readFormat() throws IOException, SQLException {
        String access;
        // Opened here because MVStore, when it fails half way, keeps a file of its own locked.
        SingleFileStore pages = new SingleFileStore(new HashMap<>());
        pages.open("async:" + file, true, null);
        try (MVStore store = new MVStore.Builder().fileStore(pages).open()) {
            if (hasLostItsEnd(store) || !store.hasData(TABLE_OF_TABLES)) {
                throw damaged(null);
            }
            if (wasClosed(store)) {
                lock.forgetSynced();
            }
            // H2 answers no query until it has ended what a crash left open, and to do that it has to write.
            access = diedInTransaction(store) ? ";WRITE_DELAY=0;MAX_COMPACT_TIME=0" : ";ACCESS_MODE_DATA=r";
        } finally {
            pages.close();
        }
        try (Connection connection = H2File.connect(url + access + ";IFEXISTS=TRUE")) {
            int format = Migrations.formatOf(connection);
            if (format == 0) {
                throw damaged(null);
            }
            if (format <= Migrations.FORMAT && !connection.isReadOnly()) {
                rollBackPrepared(connection);
            }
            return format;
        }
    }

    /** Rollbook prepares no commit. One that another tool left behind would keep its rows locked for ever. */
    private static void rollBackPrepared(Connection connection) throws SQLException {
        List<String> names = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            ResultSet prepared = statement.executeQuery("SELECT transaction_name FROM information_schema.in_doubt");
            while (prepared.next()) {
                names.add(statement.enquoteIdentifier(prepared.getString(1), true));
            }
            for (String name : names) {
                statement.execute("ROLLBACK TRANSACTION " + name);
            }
        }
    }

    /** H2 silently opens a cut file at an older version than its header names. */
    static boolean hasLostItsEnd(MVStore store) {
        return DataUtils.readHexLong(store.getStoreHeader(), "version", 0) > store.getCurrentVersion();
    }

    private static boolean wasClosed(MVStore store) {
        return store.getStoreHeader().containsKey("clean");
    }

    private static boolean diedInTransaction(MVStore store) {
        return store.getMapNames().stream()
                .anyMatch(map -> map.startsWith(TransactionStore.UNDO_LOG_NAME_PREFIX) && store.hasData(map));
    }

    private StorageFailure damaged(@Nullable Exception cause) {
        return new StorageFailure(Reason.of(StorageFailure.DAMAGED, file), cause);
    }
}
