package dev.rollbook.record.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.util.Map;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Writes H2's file so that {@link CrashRecovery} can tell what a power cut left, in whatever order the blocks reached
 * the disk. Each chunk is sealed with a checksum, only the newest can be unsynced, and the header says "closed" only
 * while none is. A commit that writes one chunk still takes one sync.
 */
public final class SealedFiles extends FilePathWrapper {
    @Override
    public String getScheme() {
        return "sealed";
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel file = getBase().open(mode);
        return mode.equals("r") ? file : new Channel(file);
    }

    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The file below it is synchronised.
    private static final class Channel extends FileBaseDefault {
        private final FileChannel file;

        /** Not this channel's own lock, which would have readers wait for a sync. */
        private final Object writing = new Object();

        private boolean markedOpen;
        private boolean chunkUnsynced;

        Channel(FileChannel file) {
            this.file = file;
        }

        /** H2 writes a whole header or a whole chunk at once. */
        @Override
        public int write(ByteBuffer source, long position) throws IOException {
            synchronized (writing) {
                if (position >= H2Blocks.HEADER_BYTES) {
                    markOpen();
                    syncChunk();
                    H2Blocks.seal(source);
                    chunkUnsynced = true;
                } else if (H2Blocks.attributes(source).containsKey(H2Blocks.CLEAN)) {
                    syncChunk();
                    markedOpen = false;
                }
                return file.write(source, position);
            }
        }

        @Override
        public void force(boolean metadata) throws IOException {
            synchronized (writing) {
                file.force(metadata);
                chunkUnsynced = false;
            }
        }

        private void syncChunk() throws IOException {
            if (chunkUnsynced) {
                force(true);
            }
        }

        /** H2 would do so only after its first chunk. */
        private void markOpen() throws IOException {
            if (!markedOpen) {
                Map<String, String> header = H2Blocks.readHeader(file);
                header.remove(H2Blocks.CLEAN);
                H2Blocks.writeHeader(file, header);
                force(true);
                markedOpen = true;
            }
        }

        @Override
        public int read(ByteBuffer target, long position) throws IOException {
            return file.read(target, position);
        }

        @Override
        public long size() throws IOException {
            return file.size();
        }

        @Override
        public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return file.tryLock(position, size, shared);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            file.truncate(size);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            file.close();
        }
    }
}
