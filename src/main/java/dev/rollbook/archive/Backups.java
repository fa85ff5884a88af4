package dev.rollbook.archive;

import dev.rollbook.audit.AuditedRows;
import dev.rollbook.audit.Replayer;
import dev.rollbook.audit.Report;
import dev.rollbook.engine.Lists;
import dev.rollbook.journal.Journal;
import dev.rollbook.journal.JournalWriter;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Roster;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Meter;
import dev.rollbook.projections.Projector;
import dev.rollbook.store.DurableFiles;
import dev.rollbook.store.Settings;
import dev.rollbook.store.StorageFailure;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** The whole store as one file that either database can load. Projections are left out and made again. */
@Component
public final class Backups {

    /**
     * What a restore did.
     *
     * @param audit the games in the backup; one that was damaged when it was taken comes back as it was
     * @param kept where the replaced store is now: a backup, or the database file itself if that was damaged
     */
    public record Restored(Report audit, Path kept) {}

    private final Store store;
    private final Settings settings;
    private final AuditedRows rows;
    private final Replayer replayer;
    private final Projector projector;

    Backups(Store store, Settings settings, AuditedRows rows, Replayer replayer, Projector projector) {
        this.store = store;
        this.settings = settings;
        this.rows = rows;
        this.replayer = replayer;
        this.projector = projector;
    }

    /** Writes one snapshot of the store, while play goes on. A flawed game is written as it is, and reported. */
    public Report backUp(Path file, boolean overwrite, Meter meter) {
        try (ArchiveWriter writer = new ArchiveWriter(file, Kind.BACKUP, overwrite)) {
            Audit audit = new Audit();
            store.read(tx -> write(tx, writer, meter, audit::add));
            writer.finish();
            return audit.report;
        }
    }

    /** Checks the file, keeps what the store holds now, and replaces it in one transaction. */
    public Restored restore(Path file, Meter meter) {
        Report audit = check(file, meter.firstHalf());
        try {
            return new Restored(audit, store.write(tx -> keepAndReplace(tx, file, meter.secondHalf())));
        } catch (StorageFailure e) {
            if (!e.isDamage()) {
                throw e;
            }
            Path kept = store.setAside();
            store.change(tx -> replace(tx, file, meter.secondHalf()));
            return new Restored(audit, kept);
        }
    }

    private Report check(Path file, Meter meter) {
        Audit audit = new Audit();
        ArchiveReader.read(file, Kind.BACKUP, meter, audit);
        return audit.report;
    }

    private Path keepAndReplace(Transaction tx, Path file, Meter meter) {
        if (tx.isShared()) {
            tx.sql().execute("LOCK TABLE " + String.join(", ", tables()) + " IN EXCLUSIVE MODE");
        }
        Path kept = DurableFiles.stamped(settings.home(), "replaced", ".jsonl");
        try (ArchiveWriter writer = new ArchiveWriter(kept, Kind.BACKUP, false)) {
            write(tx, writer, meter.firstHalf(), game -> {}).finish();
        }
        replace(tx, file, meter.secondHalf());
        return kept;
    }

    private void replace(Transaction tx, Path file, Meter meter) {
        tables().forEach(table -> tx.sql().update("DELETE FROM " + table));
        ArchiveReader.read(file, Kind.BACKUP, meter, new ArchiveReader.Visitor() {
            @Override
            public void player(Player player) {
                Roster.add(tx, player);
            }

            @Override
            public void game(FiledGame game) {
                JournalWriter.add(tx, List.of(game.stored()));
                projector.change(tx, List.of(), rows.of(replayer.replay(game.stored()), List.of()));
            }

            @Override
            public void row(Line.RowLine row, long line) {
                tx.jpa().insert(LocalTables.read(row, line));
            }
        });
    }

    /** Every table, each before the ones that it refers to. */
    private List<String> tables() {
        List<String> local = LocalTables.names();
        return Lists.join(Lists.join(local, projector.tableNames()), List.of("events", "commands", "games", "players"));
    }

    private static ArchiveWriter write(
            Transaction tx, ArchiveWriter writer, Meter meter, Consumer<StoredGame> written) {
        Roster.forEach(tx, writer::player);
        long latest = Journal.latestNumber(tx);
        Journal.forEachPage(tx, 1, latest, page -> {
            for (StoredGame game : page.games()) {
                writer.write(new Line.NumberLine(game.number(), game.imported()));
                writer.game(game);
                written.accept(game);
            }
            meter.report(page.last(), latest);
        });
        LocalTables.write(tx, writer);
        return writer;
    }

    private final class Audit implements ArchiveReader.Visitor {

        private Report report = Report.EMPTY;

        void add(StoredGame game) {
            report = report.plus(Report.of(replayer.replay(game)));
        }

        @Override
        public void game(FiledGame game) {
            add(game.stored());
        }

        @Override
        public void row(Line.RowLine row, long line) {
            LocalTables.read(row, line);
        }
    }
}
