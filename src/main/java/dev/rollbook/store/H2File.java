package dev.rollbook.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;

/** The database file in the data folder: locked, inspected and, if need be, made, before anything writes to it. */
final class H2File {

    /** Without a password, so that a copied file always opens. */
    static final String OWNER = "sa";

    private static final String NAME = "rollbook";
    private static final String DRAFT = "rollbook-draft";
    private static final String SUFFIX = ".mv.db";

    private final Path folder;
    private @Nullable FileChannel lock;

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
        return urlOf(NAME);
    }

    void prepare() throws IOException, SQLException {
        if (folder.toString().contains(";")) {
            throw new StorageFailure(Reason.of("storage.bad-folder", folder), null);
        }
        lockFolder();
        Files.deleteIfExists(draft());
        if (Migrations.areDue(Files.exists(path()) ? inspect() : 0)) {
            migrate();
        }
    }

    /** Rewrites the closed file without its dead space. */
    void compact() throws IOException {
        try {
            MVStore.compact(path().toString(), draft().toString(), true, null);
            replaceWithDraft();
        } finally {
            Files.deleteIfExists(draft());
        }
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

    static MVStore storeBehind(Connection connection) throws SQLException {
        SessionLocal session =
                (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        return session.getDatabase().getStore().getMvStore();
    }

    /** H2's own lock would not do: it ends when the database closes, and the file is replaced after that. */
    private void lockFolder() throws IOException {
        if (lock != null) {
            return;
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        FileChannel channel =
                FileChannel.open(folder.resolve(NAME + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new StorageFailure(Reason.of("storage.locked", folder), null);
        }
        lock = channel;
    }

    /** Reads the format without changing a byte, so that a damaged or newer file is refused untouched. */
    private int inspect() throws IOException, SQLException {
        if (!Files.isWritable(path())) {
            throw new AccessDeniedException(path().toString());
        }
        if (Files.size(path()) == 0) {
            throw damaged();
        }
        String readOnly = url() + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";
        try (Connection connection = DriverManager.getConnection(readOnly, OWNER, "")) {
            int format = Migrations.formatOf(connection);
            if (format == 0 || hasLostItsEnd(storeBehind(connection))) {
                throw damaged();
            }
            return format;
        } catch (SQLException e) {
            // A file cut back to its header is an empty database, which lacks even its owner.
            if (e.getErrorCode() == ErrorCode.WRONG_USER_OR_PASSWORD) {
                throw damaged();
            }
            throw e;
        }
    }

    /** H2 silently opens a cut file at an older version, but its header still names the one it was closed at. */
    private static boolean hasLostItsEnd(MVStore store) {
        Map<String, Object> header = store.getStoreHeader();
        return header.containsKey("clean") && DataUtils.readHexLong(header, "version", 0) > store.getCurrentVersion();
    }

    /** H2 cannot roll back a change of schema, so a migration runs on a copy. */
    private void migrate() throws IOException {
        if (Files.exists(path())) {
            Files.copy(path(), draft());
        }
        Migrations.run(urlOf(DRAFT) + ";DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0", OWNER, "");
        replaceWithDraft();
    }

    private void replaceWithDraft() throws IOException {
        if (Files.exists(path())
                && folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(draft(), Files.getPosixFilePermissions(path()));
        }
        DurableFiles.moveIntoPlace(draft(), Files.exists(path()) ? path().toRealPath() : path());
    }

    private Path draft() {
        return folder.resolve(DRAFT + SUFFIX);
    }

    /** With {@code file:} in place of {@code async:}, interrupting a thread would close the database. */
    private String urlOf(String name) {
        return "jdbc:h2:async:" + folder.resolve(name);
    }

    private StorageFailure damaged() {
        return new StorageFailure(Reason.of(StorageFailure.DAMAGED, path()), null);
    }
}
