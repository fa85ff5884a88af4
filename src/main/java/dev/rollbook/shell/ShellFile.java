package dev.rollbook.shell;

import dev.rollbook.engine.Reason;
import dev.rollbook.store.DataFolder;
import dev.rollbook.store.DurableFiles;
import dev.rollbook.store.FileErrors;
import dev.rollbook.store.Settings;
import dev.rollbook.store.StorageFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** What the shell remembers in the data folder. It is not in the database, so the language is known without one. */
@Component
final class ShellFile {

    private static final Logger LOG = LoggerFactory.getLogger(ShellFile.class);

    private final Path home;
    private final Path file;
    private final Properties values = new Properties();

    ShellFile(Settings settings) {
        home = settings.home();
        file = home.resolve("shell.properties");
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                values.load(in);
            } catch (IOException | IllegalArgumentException e) {
                LOG.warn("{} was not read", file, e);
            }
        }
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(values.getProperty(name));
    }

    void set(String name, @Nullable String value) {
        Properties changed = (Properties) values.clone();
        changed.compute(name, (key, old) -> value);
        Path draft = home.resolve("shell." + ProcessHandle.current().pid() + ".part");
        try {
            DataFolder.create(home);
            try (OutputStream out = Files.newOutputStream(draft)) {
                changed.store(out, null);
            }
            DurableFiles.moveIntoPlace(draft, file);
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("storage.unwritable", home, FileErrors.cause(e)), e);
        }
        values.compute(name, (key, old) -> value);
    }
}
