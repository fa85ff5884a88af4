package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The free space on the data folder's disk. H2 closes at a write that fails, and has to write to open again. */
final class DiskRoom {
    private static final Logger LOG = LoggerFactory.getLogger(DiskRoom.class);
    private static final int SPARE_BYTES = 2 << 20;

    private final Path folder;
    private final LongSupplier free;

    /** Holds a little space for the day when another program has taken all the rest. */
    private final Path spare;

    DiskRoom(Path folder, LongSupplier free) {
        this.folder = folder;
        this.free = free;
        this.spare = folder.resolve("rollbook.spare");
    }

    /** Some network drives report no size at all, and count as roomy. */
    static long freeBytesIn(Path folder) {
        long free = folder.toFile().getUsableSpace();
        return free == 0 && folder.toFile().getTotalSpace() == 0 ? Long.MAX_VALUE : free;
    }

    long freeBytes() {
        return free.getAsLong();
    }

    /** Refuses unless so many bytes are free. If it does not, there is room for a small write. */
    void require(long bytes) {
        long left = freeBytes();
        if (left < bytes) {
            throw new StorageFailure(Reason.of("storage.full", folder, left >> 20, (bytes >> 20) + 1), null);
        }
        if (left < SPARE_BYTES / 2 && spare.toFile().delete()) {
            LOG.warn("The disk is full, so {} was given up", spare);
        }
    }

    void keepSpare() {
        try {
            if (Files.notExists(spare) && freeBytes() > 4 * SPARE_BYTES) {
                // Zeros would take no space on a disk that compresses.
                byte[] noise = new byte[SPARE_BYTES];
                new SplittableRandom().nextBytes(noise);
                DataFolder.createPrivateFile(spare);
                Files.write(spare, noise);
            }
        } catch (IOException e) {
            LOG.debug("No space was put by", e);
        }
    }
}
