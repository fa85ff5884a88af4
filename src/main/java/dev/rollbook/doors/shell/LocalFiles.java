package dev.rollbook.doors.shell;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.NewFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** The files of this process. */
@PerTerminal
@Component("callerFiles")
public final class LocalFiles implements CallerFiles {

    private final String home;
    private final String directory;

    public LocalFiles(Surroundings surroundings) {
        this.home = surroundings.variable("HOME").orElse(System.getProperty("user.home"));
        this.directory = surroundings.directory();
    }

    @Override
    public byte[] head(String typed, int mostBytes) {
        try (InputStream in = Files.newInputStream(readable(typed))) {
            return in.readNBytes(mostBytes);
        } catch (IOException e) {
            throw new Rejection("file.unreadable", typed, FileErrors.cause(e));
        }
    }

    @Override
    public <T> T read(String typed, Function<Path, T> work) {
        return work.apply(readable(typed));
    }

    @Override
    public NewFile create(String typed, boolean overwrite) {
        return NewFile.at(resolve(typed), overwrite);
    }

    /** The file, unless it is missing, or a pipe or a device, whose reading might never end. */
    public Path readable(String typed) {
        Path file = resolve(typed);
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new Rejection("file.not-regular", typed);
            }
            return file;
        } catch (IOException e) {
            throw new Rejection("file.unreadable", typed, FileErrors.cause(e));
        }
    }

    private Path resolve(String typed) {
        try {
            return typed.startsWith("~/")
                    ? Path.of(home, typed.substring(2))
                    : Path.of(directory).resolve(typed);
        } catch (InvalidPathException e) {
            throw new Rejection("file.unreadable", typed, e.getReason());
        }
    }
}
