package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.security.GeneralSecurityException;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The private key's file. It is made on first use, and read at each, so that a new key needs no restart. */
final class KeyFile {
    private static final Logger LOG = LoggerFactory.getLogger(KeyFile.class);
    private static final int MAX_BYTES = 8192;

    private record Loaded(String pem, SigningKey key) {}

    private final Path file;
    private volatile @Nullable Loaded latest;

    KeyFile(Path file) {
        this.file = file;
    }

    SigningKey key() {
        try {
            if (Files.notExists(file)) {
                create();
            }
            return read();
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("key.unusable", file, FileErrors.cause(e)), e);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new StorageFailure(Reason.of("key.malformed", file), e);
        }
    }

    private SigningKey read() throws IOException, GeneralSecurityException {
        String pem;
        try (InputStream in = Files.newInputStream(file)) {
            pem = new String(in.readNBytes(MAX_BYTES), ISO_8859_1);
        }
        Loaded loaded = latest;
        if (loaded == null || !loaded.pem().equals(pem)) {
            loaded = new Loaded(pem, SigningKey.parse(pem));
            latest = loaded;
            warnIfOthersCanRead();
        }
        return loaded.key();
    }

    /** A temporary file is its owner's alone. A link puts it in place whole, and never over another process's key. */
    private void create() throws IOException, GeneralSecurityException {
        Path folder = file.resolveSibling(".").normalize();
        Path draft =
                Files.createTempFile(Files.isDirectory(folder) ? folder : Files.createDirectories(folder), ".key-", "");
        try {
            Files.writeString(draft, SigningKey.random().pem(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            link(draft);
        } catch (FileAlreadyExistsException e) {
            LOG.debug("Another process made the signing key first", e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private void link(Path draft) throws IOException {
        try {
            Files.createLink(file, draft);
        } catch (FileSystemException | UnsupportedOperationException e) {
            // FAT has no links. A move too refuses a name that is taken.
            Files.move(draft, file);
        }
    }

    private void warnIfOthersCanRead() throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        Set<PosixFilePermission> shared = Set.of(PosixFilePermission.GROUP_READ, PosixFilePermission.OTHERS_READ);
        if (posix != null && !Collections.disjoint(posix.readAttributes().permissions(), shared)) {
            LOG.warn("Others can read the signing key, and so sign receipts. Run: chmod 600 {}", file);
        }
    }
}
