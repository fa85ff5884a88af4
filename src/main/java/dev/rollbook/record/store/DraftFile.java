package dev.rollbook.record.store;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Reason;
import dev.rollbook.engine.Rejection;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A {@link NewFile} of this process, which is written beside its target under another name. */
final class DraftFile implements NewFile {

    private final Path target;
    private final boolean overwrite;
    private final Path draft;
    private final OutputStream out;

    DraftFile(Path file, boolean overwrite) {
        this.overwrite = overwrite;
        try {
            this.target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            checkTarget();
            this.draft = Files.createTempFile(requireNonNull(target.getParent()), ".rollbook-", ".part");
            this.out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16);
        } catch (IOException e) {
            throw new Rejection("file.unwritable", file, FileErrors.cause(e));
        }
    }

    @Override
    public void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void finish() {
        try {
            out.close();
            checkTarget();
            DurableFiles.moveIntoPlace(draft, target);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void close() {
        try (out) {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private void checkTarget() {
        if (!Files.exists(target)) {
            return;
        }
        if (!Files.isRegularFile(target)) {
            throw new Rejection("file.not-regular", target);
        }
        if (target.toString().endsWith(".mv.db") || target.endsWith("rollbook.lock")) {
            throw new Rejection("file.is-store", target);
        }
        if (!overwrite) {
            throw new Rejection("file.exists", target);
        }
    }

    private StorageFailure failed(IOException e) {
        return new StorageFailure(Reason.of("file.unwritable", target, FileErrors.cause(e)), e);
    }
}
