package dev.rollbook.crash;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.archive.Selection;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.testing.Scratch;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.Set;

/** Another store's games as an export and as a backup, too many for H2 to keep in memory until the commit. */
record Incoming(Path export, Path backup, Set<String> commands) {

    static final int GAMES = 1000;

    private static Incoming shared;

    static synchronized Incoming shared() {
        if (shared == null) {
            shared = makeIn(Scratch.emptied("incoming"));
        }
        return shared;
    }

    private static Incoming makeIn(Path folder) {
        try (TestStore store = Folders.openUntidily(folder)) {
            Folders.fill(store, GAMES, "incoming");
            Incoming made =
                    new Incoming(folder.resolve("export.jsonl"), folder.resolve("backup.jsonl"), Shown.storedIn(store));
            store.get(Exporter.class)
                    .export(
                            new Selection(null, null, Period.ALWAYS),
                            false,
                            NewFile.at(made.export, false),
                            Meter.SILENT);
            store.get(Backups.class).backUp(made.backup, false, Meter.SILENT);
            return made;
        }
    }
}
