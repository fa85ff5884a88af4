package dev.rollbook.proof.archive;

import dev.rollbook.engine.Lists;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.SkippedNumbers;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.DurableFiles;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.OutlastsRestore;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import dev.rollbook.record.tasks.TaskQueue;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The whole store as one file that either database can load. Projections are left out and made again. */
@Component
public final class Backups {

    /**
     * What a restore did.
     *
     * @param audit the games in the backup; one that was damaged when it was taken comes back as it was
     * @param kept where the replaced store is now: a backup, or the database file itself if that was damaged
     * @param wasDamaged whether the replaced store could not be read, so that nothing of it outlasted the restore
     */
    public record Restored(Report audit, Path kept, boolean wasDamaged) {}

    private static final String IDENTITY = "store";
    private static final long UNKNOWN = -1;

    /** How many numbers are skipped when the replaced store is too damaged to say how many it gave out. */
    private static final long UNKNOWN_GAMES = 10_000;

    private final Store store;
    private final Settings settings;
    private final Rebuilder rebuilder;
    private final Replayer replayer;
    private final Projector projector;
    private final Totals totals;
    private final TaskQueue tasks;
    private final List<OutlastsRestore> lasting;

    Backups(
            Store store,
            Settings settings,
            Rebuilder rebuilder,
            Replayer replayer,
            Projector projector,
            Totals totals,
            TaskQueue tasks,
            List<OutlastsRestore> lasting) {
        this.store = store;
        this.settings = settings;
        this.rebuilder = rebuilder;
        this.replayer = replayer;
        this.projector = projector;
        this.totals = totals;
        this.tasks = tasks;
        this.lasting = lasting;
    }

    /** What tells this store from every other. Its backups carry it, and a restore leaves it as it is. */
    String identity() {
        return store.read(Backups::identity);
    }

    boolean hasGames() {
        return store.read(Journal::latestNumber) > 0;
    }

    /** Writes one snapshot of the store, while play goes on. A flawed game is written as it is, and reported. */
    public Report backUp(Path file, boolean overwrite, Meter meter) {
        return backUp(NewFile.at(file, overwrite), meter);
    }

    public Report backUp(NewFile file, Meter meter) {
        try (ArchiveWriter writer = new ArchiveWriter(file, Kind.BACKUP)) {
            Report report = store.scan(tx -> {
                NumberCheck numbers = new NumberCheck();
                Report games = Snapshot.write(tx, writer, table -> true, meter, game -> {
                    numbers.add(game.number());
                    return Report.of(replayer.replay(game));
                });
                return games.plus(numbers.report(Journal.latestNumber(tx), tx.all(SkippedNumbers.class)));
            });
            writer.finish();
            return report;
        }
    }

    /** The same, but what is audited is the file as it is read back. */
    Report backUpAndReadBack(Path file, Meter meter) {
        try (ArchiveWriter writer = new ArchiveWriter(NewFile.at(file, false), Kind.BACKUP)) {
            store.scan(tx -> Snapshot.write(tx, writer, meter.firstHalf()));
            writer.finish();
        }
        return check(file, meter.secondHalf());
    }

    /** Checks the file, keeps what the store holds now, and replaces it in one transaction. Only the shell restores. */
    public Restored restore(Path file, Meter meter) {
        Report audit = check(file, meter.firstHalf());
        Meter rest = meter.secondHalf();
        AtomicLong givenOut = new AtomicLong(UNKNOWN);
        try {
            return store.writeInBulk(tx -> {
                tx.lockTables(Lists.with(tables(), KeptNames.TABLE));
                givenOut.set(Snapshot.lastNumber(tx));
                Path kept = keep(tx, rest.firstHalf());
                List<Consumer<Transaction>> remembered =
                        lasting.stream().map(part -> part.remember(tx)).toList();
                replace(tx, file, rest.secondHalf(), givenOut.get());
                remembered.forEach(step -> step.accept(tx));
                return finish(tx, new Restored(audit, kept, false));
            });
        } catch (StorageFailure e) {
            if (!e.isDamage()) {
                throw e;
            }
            Path kept = store.setAside();
            return store.writeInBulk(tx -> {
                replace(tx, file, rest, givenOut.get());
                return finish(tx, new Restored(audit, kept, true));
            });
        }
    }

    /** Reads a backup from end to end. One that is cut or edited fails, and the report names its flawed games. */
    private Report check(Path file, Meter meter) {
        try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.BACKUP)) {
            Report report = Report.EMPTY;
            for (FiledGame game : reader) {
                report = report.plus(Report.of(replayer.replay(game.stored())));
            }
            return report.plus(reader.numbering());
        }
    }

    private Path keep(Transaction tx, Meter meter) {
        Path kept = DurableFiles.stamped(settings.home(), "replaced", ".jsonl");
        try (ArchiveWriter writer = new ArchiveWriter(NewFile.at(kept, false), Kind.BACKUP)) {
            Snapshot.write(tx, writer, meter);
            writer.finish();
        }
        return kept;
    }

    /** Counters are replaced one by one, since a backup from an older release lacks the newer ones. */
    private void replace(Transaction tx, Path file, Meter meter, long givenOut) {
        String identity = identity(tx);
        Lists.without(tables(), LocalTables.COUNTERS).forEach(table -> tx.sql().update("DELETE FROM " + table));
        KeptNames.clear(tx);
        try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.BACKUP)) {
            reader.onPlayer(player -> Roster.add(tx, player));
            reader.onRow(entity -> {
                if (entity instanceof Counter counter) {
                    tx.sql().update("DELETE FROM counters WHERE name = ?", counter.name());
                }
                tx.jpa().insert(entity);
            });
            for (FiledGame filed : reader) {
                StoredGame game = filed.stored();
                KeptNames.merge(tx, game.header().id(), filed.names());
                projector.addWhole(tx, List.of(game), rebuilder.rowsOf(replayer.replay(game), List.of()));
            }
        }
        Preferences.set(tx, IDENTITY, identity);
        goOnAfter(tx, givenOut);
        Backlog.markRestored(tx);
        tasks.dropThoseThatReachOutside(tx);
    }

    /** The restore is recorded in its own transaction, so that no store is replaced without a trace. */
    private Restored finish(Transaction tx, Restored restored) {
        AdminLog.add(tx, Actor.inShell(), "restore", "", restored.audit().outcome(), null);
        totals.recount(tx);
        return restored;
    }

    /** No number that was given out is given again, since pages and links may still mean the game that had it. */
    private static void goOnAfter(Transaction tx, long givenOut) {
        long restored = Snapshot.lastNumber(tx);
        long latest = givenOut == UNKNOWN ? restored + UNKNOWN_GAMES : Math.max(givenOut, restored);
        if (latest > restored) {
            tx.jpa().insert(new SkippedNumbers(restored + 1, latest));
        }
        tx.sql().update("UPDATE counters SET latest = ? WHERE name = 'game'", latest);
    }

    private static String identity(Transaction tx) {
        return Preferences.get(tx, IDENTITY).orElseThrow();
    }

    /** Every table, each before the ones that it refers to. */
    private List<String> tables() {
        return Stream.of(LocalTables.names(), projector.tableNames(), List.of("events", "commands", "games", "players"))
                .flatMap(List::stream)
                .toList();
    }
}
