package dev.rollbook.crash;

import dev.rollbook.games.race.RaceBot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.H2Backend;
import dev.rollbook.testing.ForwardingBackend;
import dev.rollbook.testing.TestStore;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.springframework.util.FileSystemUtils;

/** Data folders with an H2 file in them. */
final class Folders {

    private Folders() {}

    static Path database(Path home) {
        return home.resolve("rollbook.mv.db");
    }

    /** Closes as a crash would. A clean exit would compact the file, and so make a new one. */
    static TestStore openUntidily(Path home) {
        return new TestStore(TestStore.h2(home), new ForwardingBackend(new H2Backend(home)) {
            @Override
            public void close() {
                disconnect();
                super.close();
            }
        });
    }

    static Path copy(Path from, Path to) {
        try {
            FileSystemUtils.deleteRecursively(to);
            Files.createDirectories(to);
            // A killed process leaves its socket behind, which cannot be copied.
            for (File file : from.toFile().listFiles(File::isFile)) {
                Files.copy(file.toPath(), to.resolve(file.getName()));
            }
            return to;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static long size(Path home) {
        return database(home).toFile().length();
    }

    /** Becomes true when the database file is next written to. */
    static BooleanSupplier nextWrite(Path home) {
        File file = database(home).toFile();
        long before = file.lastModified();
        return () -> file.lastModified() != before;
    }

    static void fill(TestStore store, int races, String seed) {
        store.get(Simulator.class).run(new RaceBot(3, 5), races, Seed.chosenOrRandom(seed), Meter.SILENT);
    }
}
