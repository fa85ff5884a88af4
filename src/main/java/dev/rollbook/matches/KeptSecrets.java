package dev.rollbook.matches;

import dev.rollbook.engine.Reason;
import dev.rollbook.journal.Seed;
import dev.rollbook.store.DataFolder;
import dev.rollbook.store.DurableFiles;
import dev.rollbook.store.FileErrors;
import dev.rollbook.store.Settings;
import dev.rollbook.store.StorageFailure;
import dev.rollbook.table.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * The secrets that the shell has pledged for its players. They are files in the data folder, so that they outlast a
 * restart and are in no backup.
 */
@Component
public final class KeptSecrets {

    private final Path folder;

    KeptSecrets(Settings settings) {
        this.folder = settings.home().resolve("secrets");
    }

    /** Draws a secret and returns its pledge, once the secret is on disk. */
    public String pledge() {
        String secret = Seed.random().value();
        String pledge = Seat.pledgeOf(secret);
        try {
            DataFolder.create(folder);
            Path draft = Files.writeString(Files.createTempFile(folder, null, null), secret);
            DurableFiles.moveIntoPlace(draft, folder.resolve(pledge));
            return pledge;
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("storage.unwritable", folder, FileErrors.cause(e)), e);
        }
    }

    public void forget(String pledge) {
        folder.resolve(pledge).toFile().delete();
    }

    /** The rules have checked that a pledge is hex, so it names no other file. */
    Optional<String> secretOf(String pledge) {
        try {
            return Optional.of(Files.readString(folder.resolve(pledge)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
