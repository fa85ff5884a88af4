package dev.rollbook.record.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Replaces a file so that a crash leaves the old one or the new one, and never a part of either. */
public final class DurableFiles {

    private DurableFiles() {}

    public static void moveIntoPlace(Path finished, Path target) throws IOException {
        try (FileChannel channel = FileChannel.open(finished, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
        // The new name is on disk only once its folder is. Windows cannot open a folder, and does not need to.
        if (target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder = FileChannel.open(target.toAbsolutePath().resolveSibling("."))) {
                folder.force(true);
            }
        }
    }

    /** A path such as {@code replaced-20261225-190102-345.jsonl}. */
    public static Path stamped(Path folder, String prefix, String suffix) {
        DateTimeFormatter stamp = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT);
        return folder.resolve(prefix + "-" + stamp.format(OffsetDateTime.now(ZoneOffset.UTC)) + suffix);
    }
}
