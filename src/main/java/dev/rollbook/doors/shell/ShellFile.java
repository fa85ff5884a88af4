package dev.rollbook.doors.shell;

import dev.rollbook.engine.Reason;
import dev.rollbook.record.store.DataFolder;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * What the shell remembers in the data folder. It is not in the database, so the language is known without one. Each
 * terminal reads it once, so a choice made in another counts from the next start.
 */
@PerTerminal
final class ShellFile {

    private final Path home;
    private final Path file;
    private final Properties values;

    ShellFile(Settings settings) {
        home = settings.home();
        file = home.resolve("shell.properties");
        values = read();
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(values.getProperty(name));
    }

    /** Changes values for this terminal alone. An empty one is none. */
    void assume(Map<String, String> changes) {
        apply(changes, values);
    }

    void set(Map<String, String> changes) {
        // Every terminal that this process serves writes the same file.
        synchronized (ShellFile.class) {
            Properties changed = read();
            apply(changes, changed);
            write(changed);
        }
        assume(changes);
    }

    private static void apply(Map<String, String> changes, Properties properties) {
        properties.putAll(changes);
        properties.values().removeIf(""::equals);
    }

    private Properties read() {
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
        } catch (IOException | IllegalArgumentException expected) {
            // Without the file, or with a spoiled one, the defaults apply until the next choice replaces it.
        }
        return stored;
    }

    private void write(Properties changed) {
        Path draft = home.resolve("shell." + ProcessHandle.current().pid() + ".part");
        try {
            DataFolder.create(home);
            DataFolder.createPrivateFile(draft);
            try (OutputStream out = Files.newOutputStream(draft)) {
                changed.store(out, null);
            }
            DurableFiles.moveIntoPlace(draft, file);
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("storage.unwritable", home, FileErrors.cause(e)), e);
        }
    }
}
