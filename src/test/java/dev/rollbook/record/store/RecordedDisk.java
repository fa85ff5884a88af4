package dev.rollbook.record.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;
import org.jspecify.annotations.Nullable;

/** Lies under H2's files in one folder, and knows which of their blocks are synced and which are only written. */
final class RecordedDisk implements AutoCloseable {
    private static final int BLOCK = 4096;
    private static volatile @Nullable RecordedDisk inUse;

    /** What may or may not have reached the disk: a block, or with no bytes a new length of the file. */
    record Change(int position, byte[] bytes) {
        byte[] applyTo(byte[] file) {
            int length = bytes.length == 0 ? position : Math.max(file.length, position + bytes.length);
            byte[] changed = length == file.length ? file : Arrays.copyOf(file, length);
            System.arraycopy(bytes, 0, changed, position, bytes.length);
            return changed;
        }
    }

    record Image(byte[] synced, List<Change> unsynced) {
        byte[] with(List<Change> arrived) {
            byte[] file = synced.clone();
            for (Change change : arrived) {
                file = change.applyTo(file);
            }
            return file;
        }

        boolean reusesSpace() {
            return unsynced.stream()
                    .anyMatch(change ->
                            change.bytes.length > 0 && change.position >= 2 * BLOCK && change.position < synced.length);
        }
    }

    private final Path folder;
    private final Runnable beforeSync;

    /** By the file's key, which stays with it when it is renamed. */
    private final Map<Object, Image> images = new HashMap<>();

    RecordedDisk(Path folder, Runnable beforeSync) {
        this.folder = folder;
        this.beforeSync = beforeSync;
        // The backend registers the real files when it is first used, which must not come after this.
        new H2Backend(folder).close();
        inUse = this;
        FilePath.register(new RecordedFiles());
    }

    synchronized Image imageOf(Path file) {
        try {
            Image known = images.get(keyOf(file));
            return known != null ? known : new Image(Files.readAllBytes(file), List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        FilePath.register(new UninterruptibleFiles());
        inUse = null;
    }

    /** A key is given out again once its file is deleted, so an image counts only if it has the file's content. */
    private synchronized Object opened(Path file) throws IOException {
        Image known = imageOf(file);
        byte[] content = Files.readAllBytes(file);
        images.put(
                keyOf(file),
                Arrays.equals(known.with(known.unsynced), content) ? known : new Image(content, List.of()));
        return keyOf(file);
    }

    private synchronized void changed(Object key, List<Change> changes) {
        Image image = images.get(key);
        List<Change> unsynced = new ArrayList<>(image.unsynced);
        unsynced.addAll(changes);
        images.put(key, new Image(image.synced, unsynced));
    }

    private synchronized void synced(Object key) {
        Image image = images.get(key);
        if (!image.unsynced.isEmpty()) {
            beforeSync.run();
            images.put(key, new Image(image.with(image.unsynced), List.of()));
        }
    }

    private static Object keyOf(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }

    public static final class RecordedFiles extends FilePathWrapper {
        @Override
        public String getScheme() {
            return "async";
        }

        @Override
        public FileChannel open(String mode) throws IOException {
            FileChannel real = new UninterruptibleFiles().getPath(name).open(mode);
            Path file = Path.of(getBase().toString());
            RecordedDisk disk = inUse;
            return disk != null && file.startsWith(disk.folder) && !mode.equals("r")
                    ? new Channel(real, disk, disk.opened(file))
                    : real;
        }
    }

    private static final class Channel extends FileBaseDefault {
        private final FileChannel real;
        private final RecordedDisk disk;
        private final Object key;

        Channel(FileChannel real, RecordedDisk disk, Object key) {
            this.real = real;
            this.disk = disk;
            this.key = key;
        }

        @Override
        public int write(ByteBuffer source, long position) throws IOException {
            List<Change> changes = new ArrayList<>();
            int end = (int) position + source.remaining();
            if (end > size()) {
                changes.add(new Change(end, new byte[0]));
            }
            ByteBuffer rest = source.duplicate();
            for (int at = (int) position; at < end; at += BLOCK - at % BLOCK) {
                byte[] block = new byte[Math.min(BLOCK - at % BLOCK, end - at)];
                rest.get(block);
                changes.add(new Change(at, block));
            }
            disk.changed(key, changes);
            return real.write(source, position);
        }

        @Override
        public void force(boolean metadata) {
            disk.synced(key);
        }

        @Override
        protected void implTruncate(long size) throws IOException {
            disk.changed(key, List.of(new Change((int) size, new byte[0])));
            real.truncate(size);
        }

        @Override
        public int read(ByteBuffer target, long position) throws IOException {
            return real.read(target, position);
        }

        @Override
        public long size() throws IOException {
            return real.size();
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            return real.tryLock(position, size, shared);
        }

        @Override
        protected void implCloseChannel() throws IOException {
            real.close();
        }
    }
}
