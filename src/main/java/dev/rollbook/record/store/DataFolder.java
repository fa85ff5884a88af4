package dev.rollbook.record.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** The folder that holds the database, and with it the seed of every unfinished game. */
public final class DataFolder {

    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rw-------");

    private DataFolder() {}

    /** A new folder is for its owner alone. One that exists may have other uses, and is left as it is. */
    public static void create(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        Files.createDirectories(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Makes a file that only its owner can open, or takes away the access that others have to one that exists. */
    public static void createPrivateFile(Path file) throws IOException {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.newByteChannel(file, CREATE, WRITE).close();
        } else if (Files.exists(file)) {
            keepPrivate(file);
        } else {
            Files.newByteChannel(file, Set.of(CREATE, WRITE), PosixFilePermissions.asFileAttribute(OWNER_ONLY))
                    .close();
        }
    }

    /** A file that belongs to someone else, or lies on a drive without permissions, stays usable as it is. */
    static void keepPrivate(Path file) {
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (permissions.retainAll(OWNER_ONLY)) {
                Files.setPosixFilePermissions(file, permissions);
            }
        } catch (IOException | UnsupportedOperationException e) {
            LoggerFactory.getLogger(DataFolder.class).debug("{} was not made private", file, e);
        }
    }
}
