package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps other processes out of the data folder. H2's own lock would not do: it ends when the database closes, and the
 * file is replaced after that.
 *
 * <p>While the database is open, the lock's file notes how far it is synced. H2 opens a file that has lost its end at
 * an older version without a word, and after a crash nothing in the file itself tells.
 */
final class FolderLock implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(FolderLock.class);
    private static final int NOTE_BYTES = 2 * Long.BYTES;

    /** Not a channel, which an interrupted thread would close, and the lock with it. */
    private final RandomAccessFile file;

    FolderLock(Path path) throws IOException {
        DataFolder.createPrivateFile(path);
        // Names the cause of a failure better than RandomAccessFile does.
        Files.newByteChannel(path, StandardOpenOption.WRITE).close();
        file = new RandomAccessFile(path.toFile(), "rw");
        if (file.getChannel().tryLock() == null) {
            file.close();
            throw new StorageFailure(Reason.of("storage.locked", requireNonNull(path.getParent())), null);
        }
    }

    /** The version that is known to have been synced, of the database file that was created at that time. */
    long syncedVersion(long created) throws IOException {
        file.seek(0);
        return file.length() == NOTE_BYTES && file.readLong() == created ? file.readLong() : 0;
    }

    /** The note needs no sync of its own: one that lags only detects less. */
    void noteSynced(long created, long version) {
        try {
            file.seek(0);
            file.write(ByteBuffer.allocate(NOTE_BYTES)
                    .putLong(created)
                    .putLong(version)
                    .array());
        } catch (IOException e) {
            LOG.debug("The synced version was not noted", e);
        }
    }

    /** After a clean close the file speaks for itself, and any copy may take its place. */
    void forgetSynced() throws IOException {
        file.setLength(0);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
