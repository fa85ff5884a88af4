package dev.rollbook.record.store;

import static dev.rollbook.record.store.H2Blocks.BLOCK;
import static dev.rollbook.record.store.H2Blocks.FOOTER_BYTES;
import static dev.rollbook.record.store.H2Blocks.number;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.SingleFileStore;
import org.h2.store.fs.FilePath;

/**
 * Points a file that was not closed at its newest whole chunk. H2 alone would take a chunk whose first and last blocks
 * reached the disk for whole, or settle for an older one than was synced. {@link SealedFiles} leaves at most one chunk
 * unfinished, and nobody was told of what it holds.
 */
final class CrashRecovery {
    private static final int SCAN_BYTES = 256 * BLOCK;
    private static final Pattern FIRST_LINE =
            Pattern.compile("chunk:(\\p{XDigit}{1,7}),(?:\\w+:\\w+,)*?len:(\\p{XDigit}{1,7}),"
                    + "(?:\\w+:\\w+,)*?version:(\\p{XDigit}{1,15})[\\w:, ]*\n");

    /** A chunk, as its first line or its footer describes it. Only a footer has a seal, and H2's own has none. */
    private record Chunk(long id, long version, long start, long length, Optional<String> seal) {
        long footerAt() {
            return start + length - FOOTER_BYTES;
        }
    }

    private final Path path;
    private final FileChannel file;
    private final List<Chunk> begun = new ArrayList<>();
    private final List<Chunk> ended = new ArrayList<>();

    private CrashRecovery(Path path, FileChannel file) {
        this.path = path;
        this.file = file;
    }

    /** Says whether the file needed it. One that has lost more than a power cut can take is left as it is. */
    static boolean mend(Path path, FolderLock lock, Consumer<Reason> notices) throws IOException {
        try (FileChannel file = FilePath.get("async:" + path).open("rw")) {
            Map<String, String> header = H2Blocks.readHeader(file);
            if (header.isEmpty() || header.containsKey(H2Blocks.CLEAN)) {
                return false;
            }
            if (file.tryLock(0, Long.MAX_VALUE, false) == null) {
                throw new StorageFailure(Reason.of("storage.locked", requireNonNull(path.getParent())), null);
            }
            long synced = Math.max(number(header, "version") - 1, lock.syncedVersion(number(header, "created")));
            new CrashRecovery(path, file).mend(header, synced).ifPresent(notices);
            return true;
        }
    }

    /**
     * Has to follow {@link #mend} before the file is next closed. The lost write may have overwritten dead chunks that
     * are still listed, and when H2 misses one of those in a closed file it falls back on an older version.
     */
    static void forgetDeadChunks(Path path) {
        SingleFileStore pages = new SingleFileStore(new HashMap<>());
        pages.open("sealed:async:" + path, false, null);
        try {
            MVStore store =
                    new MVStore.Builder().fileStore(pages).autoCommitDisabled().open();
            if (H2Inspection.hasLostItsEnd(store)) {
                store.closeImmediately();
                throw new StorageFailure(Reason.of(StorageFailure.DAMAGED, path), null);
            }
            store.setRetentionTime(0);
            store.setVersionsToKeep(0);
            store.executeFilestoreOperation(pages::dropUnusedChunks);
            store.commit();
            store.close();
        } finally {
            pages.close();
        }
    }

    private Optional<Reason> mend(Map<String, String> header, long synced) throws IOException {
        scan();
        Chunk newest = newestWhole()
                .filter(chunk -> chunk.version >= synced)
                .orElseThrow(() -> new StorageFailure(Reason.of(StorageFailure.DAMAGED, path), null));
        List<Chunk> unfinished = new ArrayList<>(after(newest, ended));
        unfinished.addAll(after(newest, begun));
        Optional<Reason> kept = unfinished.stream().findFirst().map(this::keep);

        // Without its footer and its first line, neither H2 nor a later recovery finds the chunk again.
        after(newest, ended).forEach(chunk -> erase(chunk.footerAt()));
        after(newest, begun).forEach(chunk -> erase(chunk.start));
        header.put("chunk", Long.toHexString(newest.id));
        header.put("block", Long.toHexString(newest.start / BLOCK));
        header.put("version", Long.toHexString(newest.version));
        // The chunk may have been read from the system's cache, if only the process was killed.
        file.force(true);
        H2Blocks.writeHeader(file, header);
        file.force(true);
        return kept;
    }

    private void scan() throws IOException {
        for (long from = H2Blocks.HEADER_BYTES; from < file.size(); from += SCAN_BYTES) {
            ByteBuffer blocks = H2Blocks.read(file, from, SCAN_BYTES);
            for (int at = 0; at + BLOCK <= blocks.limit(); at += BLOCK) {
                noteFirstLine(blocks.slice(at, BLOCK), from + at);
                noteFooter(blocks.slice(at + BLOCK - FOOTER_BYTES, FOOTER_BYTES), from + at + BLOCK);
            }
        }
    }

    private void noteFirstLine(ByteBuffer block, long start) {
        if (block.get(0) != 'c') {
            return;
        }
        Matcher line = FIRST_LINE.matcher(ISO_8859_1.decode(block.limit(1024)));
        if (line.lookingAt()) {
            long length = Long.parseLong(line.group(2), 16) * BLOCK;
            begun.add(new Chunk(
                    Long.parseLong(line.group(1), 16),
                    Long.parseLong(line.group(3), 16),
                    start,
                    length,
                    Optional.empty()));
        }
    }

    private void noteFooter(ByteBuffer bytes, long end) {
        Map<String, String> footer = bytes.get(0) == 'c' ? H2Blocks.attributes(bytes) : Map.of();
        if (footer.containsKey("chunk")) {
            long length = number(footer, "len") * BLOCK;
            Optional<String> seal = Optional.ofNullable(footer.get(H2Blocks.SEAL));
            ended.add(new Chunk(number(footer, "chunk"), number(footer, "version"), end - length, length, seal));
        }
    }

    private Optional<Chunk> newestWhole() throws IOException {
        ended.sort(Comparator.comparingLong(Chunk::version).reversed());
        for (Chunk chunk : ended) {
            if (begun.contains(new Chunk(chunk.id, chunk.version, chunk.start, chunk.length, Optional.empty()))
                    && (chunk.seal.isEmpty()
                            || chunk.seal
                                    .get()
                                    .equals(H2Blocks.sealOf(H2Blocks.read(file, chunk.start, chunk.length))))) {
                return Optional.of(chunk);
            }
        }
        return Optional.empty();
    }

    private static List<Chunk> after(Chunk newest, List<Chunk> chunks) {
        return chunks.stream()
                .filter(chunk -> chunk.version == newest.version + 1 && chunk.start >= H2Blocks.HEADER_BYTES)
                .toList();
    }

    /** A full disk may be what cut the chunk short, so the store opens whether or not there is room for the copy. */
    private Reason keep(Chunk unfinished) {
        Path kept = DurableFiles.stamped(requireNonNull(path.getParent()), "unconfirmed", ".bin");
        try {
            DataFolder.createPrivateFile(kept);
            Files.write(
                    kept,
                    H2Blocks.read(file, unfinished.start, unfinished.length).array());
            return Reason.of("storage.recovered", kept);
        } catch (IOException e) {
            return Reason.of("storage.recovered-unkept", FileErrors.cause(e));
        }
    }

    private void erase(long position) {
        DataUtils.writeFully(file, position, ByteBuffer.allocate(FOOTER_BYTES));
    }
}
