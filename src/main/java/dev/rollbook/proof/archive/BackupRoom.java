package dev.rollbook.proof.archive;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/** How much more Rollbook's own backups may take of a folder's disk. It is negative once they have to stop. */
@FunctionalInterface
public interface BackupRoom {

    long SPARE_BYTES = 128 << 20;

    long bytesIn(Path folder) throws IOException;

    /** Leaves some of any disk free, and on that of the data folder also what the store needs to go on. */
    static BackupRoom beside(Path home, LongSupplier reserve) {
        return folder -> {
            FileStore disk = Files.getFileStore(folder);
            // Some network drives report no size at all.
            if (disk.getTotalSpace() == 0) {
                return Long.MAX_VALUE / 2;
            }
            boolean shared = Files.exists(home) && disk.equals(Files.getFileStore(home));
            return disk.getUsableSpace() - SPARE_BYTES - (shared ? reserve.getAsLong() : 0);
        };
    }
}
