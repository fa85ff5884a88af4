package dev.rollbook.doors.shell;

import dev.rollbook.record.store.NewFile;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The files that a command names. The terminal's own process opens them, since the process that runs the command may
 * have other rights, and even see other folders.
 */
public interface CallerFiles {

    /** At most so many bytes from the file's start. To learn whether it passes a limit, ask for one more. */
    byte[] head(String typed, int mostBytes);

    /** Runs the work on the file, or on a copy that lasts as long. So no transaction waits for a suspended terminal. */
    <T> T read(String typed, Function<Path, T> work);

    NewFile create(String typed, boolean overwrite);

    default void visit(String typed, Consumer<Path> work) {
        read(typed, file -> {
            work.accept(file);
            return true;
        });
    }
}
