package dev.rollbook.record.store;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for H2's {@code async:} file system. Both survive an interrupt, which closes a plain {@code file:}
 * database. But H2's hands every page to another thread and waits for it, which takes most of the time of a scan.
 */
public final class UninterruptibleFiles extends FilePathWrapper {

    @Override
    public String getScheme() {
        return "async";
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        Path path = Path.of(getBase().toString());
        if (!mode.equals("r")) {
            DataFolder.createPrivateFile(path);
        }
        return new Channel(path, mode);
    }

    private static final class Channel extends FileBaseDefault {

        private final RandomAccessFile file;

        /**
         * Syncs as H2's own channel does, which on macOS flushes the drive too, where a descriptor's sync does not. It
         * works on the caller's thread, and ignores an interrupt.
         */
        private final AsynchronousFileChannel syncer;

        Channel(Path path, String mode) throws IOException {
            this.file = new RandomAccessFile(path.toFile(), mode);
            try {
                this.syncer = AsynchronousFileChannel.open(path, mode.equals("r") ? READ : WRITE);
            } catch (IOException e) {
                file.close();
                throw e;
            }
        }

        @Override
        public synchronized int read(ByteBuffer target, long position) throws IOException {
            byte[] bytes = new byte[target.remaining()];
            file.seek(position);
            int count = file.read(bytes);
            target.put(bytes, 0, Math.max(count, 0));
            return count;
        }

        @Override
        public synchronized int write(ByteBuffer source, long position) throws IOException {
            byte[] bytes = new byte[source.remaining()];
            source.get(bytes);
            file.seek(position);
            file.write(bytes);
            return bytes.length;
        }

        @Override
        public synchronized long size() throws IOException {
            return file.length();
        }

        @Override
        public void force(boolean metadata) throws IOException {
            syncer.force(true);
        }

        @Override
        public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.getChannel().tryLock(position, size, shared);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.setLength(Math.min(size, file.length()));
        }

        @Override
        protected void implCloseChannel() throws IOException {
            try (syncer) {
                file.close();
            }
        }
    }
}
