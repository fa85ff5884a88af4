package dev.rollbook.archive;

import dev.rollbook.audit.Replay;
import dev.rollbook.audit.Replayer;
import dev.rollbook.audit.Report;
import dev.rollbook.journal.Journal;
import dev.rollbook.journal.Roster;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Meter;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Component;

/**
 * Writes games to a file, in the order of their UUIDs and with nothing that is local to the store, so that the same
 * games give the same bytes. The file holds their seeds.
 */
@Component
public final class Exporter {

    private final Store store;
    private final Replayer replayer;

    Exporter(Store store, Replayer replayer) {
        this.store = store;
        this.replayer = replayer;
    }

    /** A flawed game is written as it is, since it may be the evidence, and the report names it. */
    public Report export(long number, Path file, boolean overwrite) {
        return export(file, overwrite, (tx, export) -> export.add(tx, Journal.get(tx, number)));
    }

    public Report exportAll(Path file, boolean overwrite, Meter meter) {
        return export(file, overwrite, (tx, export) -> {
            long total = Journal.latestNumber(tx);
            List<Journal.Entry> entries = Journal.inUuidOrder(tx, null);
            while (!entries.isEmpty()) {
                forEachRun(
                        entries,
                        (first, last) -> Journal.forEachPage(
                                tx, first, last, page -> page.games().forEach(game -> export.add(tx, game))));
                meter.report(export.report.games(), total);
                entries =
                        Journal.inUuidOrder(tx, entries.get(entries.size() - 1).id());
            }
        });
    }

    private Report export(Path file, boolean overwrite, BiConsumer<Transaction, Export> games) {
        try (ArchiveWriter writer = new ArchiveWriter(file, Kind.EXPORT, overwrite)) {
            Report report = store.scan(tx -> {
                Export export = new Export(writer);
                games.accept(tx, export);
                return export.report;
            });
            writer.finish();
            return report;
        }
    }

    /** UUIDs mostly rise with game numbers, so most games can be read a range at a time. */
    private static void forEachRun(List<Journal.Entry> entries, BiConsumer<Long, Long> visitor) {
        int start = 0;
        for (int i = 1; i <= entries.size(); i++) {
            if (i == entries.size()
                    || entries.get(i).number() != entries.get(i - 1).number() + 1) {
                visitor.accept(entries.get(start).number(), entries.get(i - 1).number());
                start = i;
            }
        }
    }

    private final class Export {

        private final ArchiveWriter writer;
        private final Set<UUID> players = new HashSet<>();
        private Report report = Report.EMPTY;

        Export(ArchiveWriter writer) {
            this.writer = writer;
        }

        void add(Transaction tx, StoredGame game) {
            Replay replay = replayer.replay(game);
            for (UUID player : Participants.of(replay)) {
                if (players.add(player)) {
                    Roster.withId(tx, player).ifPresent(writer::player);
                }
            }
            writer.game(game);
            report = report.plus(Report.of(replay));
        }
    }
}
