package dev.rollbook.proof.archive;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Transaction;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes all that one transaction sees to a backup. It names only columns that every storage format has. */
final class Snapshot {
    private Snapshot() {}

    /** Returns the sum of what {@code audit} says of each game. */
    static Report write(
            Transaction tx,
            ArchiveWriter writer,
            Predicate<String> hasTable,
            Meter meter,
            Function<StoredGame, Report> audit) {
        Roster.forEach(tx, writer::player);
        Function<UUID, List<KeptName>> names =
                hasTable.test(KeptNames.TABLE) ? KeptNames.ofEachGame(tx) : game -> List.of();
        Report report = Report.EMPTY;
        long last = lastNumber(tx);
        for (long done = 0; done < last; ) {
            Journal.Page page = Journal.page(tx, done + 1, last);
            for (StoredGame game : page.games()) {
                writer.number(game);
                writer.game(game, names.apply(game.header().id()));
                report = report.plus(audit.apply(game));
            }
            done = page.last();
            meter.report(done, last);
        }
        LocalTables.write(tx, writer, hasTable);
        return report;
    }

    /** The same for a store of today's format, with no audit. */
    static Report write(Transaction tx, ArchiveWriter writer, Meter meter) {
        return write(tx, writer, table -> true, meter, game -> Report.EMPTY);
    }

    static long lastNumber(Transaction tx) {
        Long highest = tx.sql().queryForObject("SELECT MAX(id) FROM games", Long.class);
        return Math.max(Journal.latestNumber(tx), requireNonNullElse(highest, 0L));
    }
}
