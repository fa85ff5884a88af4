package dev.rollbook.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** Folders in the build directory, for what is too slow to make anew for each test class. */
public final class Scratch {

    private Scratch() {}

    public static Path emptied(String name) {
        Path folder = Jar.FILE.resolveSibling("scratch").resolve(name);
        try {
            FileSystemUtils.deleteRecursively(folder);
            return Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
