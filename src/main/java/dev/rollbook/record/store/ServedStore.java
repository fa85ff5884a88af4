package dev.rollbook.record.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * The note in a data folder of which store its server uses. It keeps a terminal with other settings from working on
 * another store and reporting success. A server holds a lock on it while it runs.
 */
public final class ServedStore {

    private ServedStore() {}

    /** Refuses H2 where the last server used PostgreSQL, and any store but its own beside a running server. */
    public static void check(Settings settings) {
        Path note = noteIn(settings);
        try {
            String served = Files.readString(note).strip();
            if (served.isEmpty() || served.equals(settings.database())) {
                return;
            }
            if (settings.databaseUrl() == null) {
                throw new StorageFailure(Reason.of("storage.served-elsewhere", settings.home(), served, note), null);
            }
            if (isHeld(note)) {
                throw new StorageFailure(Reason.of("storage.serving-another", settings.home(), served), null);
            }
        } catch (IOException e) {
            // A folder that is missing, or cannot be used at all, is for the database to make or to report.
            if (Files.exists(note)) {
                throw new StorageFailure(Reason.of("file.unreadable", note, FileErrors.cause(e)), e);
            }
        }
    }

    /** Notes that a server uses this store. It counts as running until the result is run. */
    public static Runnable announce(Settings settings) {
        try {
            DataFolder.create(settings.home());
            FileChannel note = FileChannel.open(noteIn(settings), CREATE, READ, WRITE);
            try {
                note.lock(0, Long.MAX_VALUE, true);
            } catch (OverlappingFileLockException expected) {
                // Another server of this process holds it.
            }
            ByteBuffer text = UTF_8.encode(settings.database() + "\n");
            note.truncate(note.write(text, 0)).force(true);
            return () -> close(note);
        } catch (IOException e) {
            // A server on PostgreSQL can do without its folder, and then no terminal can use H2 there.
            LoggerFactory.getLogger(ServedStore.class).warn("The server's store was not noted", e);
            return () -> {};
        }
    }

    private static boolean isHeld(Path note) throws IOException {
        try (FileChannel channel = FileChannel.open(note, WRITE)) {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    private static void close(FileChannel note) {
        try {
            note.close();
        } catch (IOException expected) {
            // The end of the process frees the lock too.
        }
    }

    private static Path noteIn(Settings settings) {
        return settings.home().resolve("served-store");
    }
}
