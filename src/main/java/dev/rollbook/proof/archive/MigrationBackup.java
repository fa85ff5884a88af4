package dev.rollbook.proof.archive;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Reason;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.store.DataFolder;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.FileErrors;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Transaction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Backs up a store before it is migrated, in the format that it has, so that the release before can restore it. */
public final class MigrationBackup implements ObjIntConsumer<Transaction> {
    private static final String TABLES =
            "SELECT LOWER(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA";

    private final Map<String, String> environment;
    private final Path home;
    private final Consumer<Reason> notices;

    public MigrationBackup(Map<String, String> environment, Path home, Consumer<Reason> notices) {
        this.environment = environment;
        this.home = home;
        this.notices = notices;
    }

    @Override
    public void accept(Transaction old, int format) {
        Optional<BackupPlan> plan = BackupPlan.from(environment);
        if (plan.isEmpty()) {
            return;
        }
        Path folder = home.resolve(plan.get().folder());
        Path draft = folder.resolve(".rollbook-" + UUID.randomUUID() + ".part");
        try {
            DataFolder.create(folder);
            String checksum;
            try (ArchiveWriter writer = new ArchiveWriter(NewFile.at(draft, false), Kind.BACKUP, format)) {
                List<String> tables = old.sql().queryForList(TABLES, String.class);
                Snapshot.write(
                        old, writer, tables::contains, (done, total) -> requireRoom(folder), game -> Report.EMPTY);
                checksum = writer.finish();
            }
            // Named by what it holds, so a migration that fails at every start leaves one file.
            Path file = folder.resolve("format-" + format + "-" + checksum.substring(0, 12) + ".jsonl");
            DurableFiles.moveIntoPlace(draft, file);
            notices.accept(Reason.of("migration.backed-up", file));
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("migration.no-backup", folder, FileErrors.cause(e)), e);
        } catch (Failure e) {
            List<String> details = e.reason().details();
            throw new StorageFailure(Reason.of("migration.no-backup", folder, details.get(details.size() - 1)), e);
        }
    }

    private void requireRoom(Path folder) {
        try {
            if (BackupRoom.beside(home, () -> 0).bytesIn(folder) < 0) {
                throw new IOException("No space left on device");
            }
        } catch (IOException e) {
            throw new StorageFailure(Reason.of("file.unwritable", folder, FileErrors.cause(e)), e);
        }
    }
}
