package dev.rollbook.record.store;

import dev.rollbook.engine.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A private folder among the system's temporary files, which closing deletes. */
public final class ScratchFolder implements AutoCloseable {

    private final Path path;

    public ScratchFolder() {
        try {
            path = Files.createTempDirectory("rollbook-");
        } catch (IOException e) {
            throw new StorageFailure(
                    Reason.of("storage.unwritable", System.getProperty("java.io.tmpdir"), FileErrors.cause(e)), e);
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        FileSystemUtils.deleteRecursively(path.toFile());
    }
}
