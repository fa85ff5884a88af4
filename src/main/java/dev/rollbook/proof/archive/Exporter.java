package dev.rollbook.proof.archive;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/**
 * Writes games to a file, in the order of their UUIDs and with nothing that is local to the store unless asked, so that the same
 * games give the same bytes. The file holds their seeds.
 */
@Component
public final class Exporter {

    private final Store store;
    private final Replayer replayer;
    private final GameTypes types;

    Exporter(Store store, Replayer replayer, GameTypes types) {
        this.store = store;
        this.replayer = replayer;
        this.types = types;
    }

    /** A flawed game is written as it is, since it may be the evidence, and the report names it. */
    public Report export(long number, Path file, boolean overwrite) {
        return export(number, false, NewFile.at(file, overwrite));
    }

    /** With {@code numbered}, the file also records the number that the game has in this store. */
    public Report export(long number, boolean numbered, NewFile file) {
        return export(
                numbered,
                file,
                game -> false,
                (tx, export) -> export.add(tx, replayer.replay(Journal.get(tx, number))));
    }

    public Report export(Selection selection, boolean numbered, NewFile file, Meter meter) {
        Predicate<StoredGame> selected = game ->
                selection.mayHave(game, types) && (selection.player() == null || selection.has(replayer.replay(game)));
        return export(numbered, file, selected, (tx, export) -> {
            Consumer<Journal.Page> addSelected = page -> page.games().stream()
                    .filter(game -> selection.mayHave(game, types))
                    .map(replayer::replay)
                    .filter(selection::has)
                    .forEach(replay -> export.add(tx, replay));
            long seen = 0;
            long total = Journal.latestNumber(tx);
            List<Journal.Entry> entries = Journal.inUuidOrder(tx, null);
            while (!entries.isEmpty()) {
                forEachRun(entries, (first, last) -> Journal.forEachPage(tx, first, last, addSelected));
                seen += entries.size();
                meter.report(seen, total);
                entries =
                        Journal.inUuidOrder(tx, entries.get(entries.size() - 1).id());
            }
        });
    }

    /** The games that these rest on come last, unless they were {@code selected} themselves. */
    private Report export(
            boolean numbered, NewFile file, Predicate<StoredGame> selected, BiConsumer<Transaction, Export> games) {
        try (ArchiveWriter writer = new ArchiveWriter(file, Kind.EXPORT)) {
            Report report = store.scan(tx -> {
                Export export = new Export(writer, numbered, KeptNames.ofEachGame(tx));
                games.accept(tx, export);
                Set<UUID> seen = new HashSet<>();
                for (UUID id = export.cited.poll(); id != null; id = export.cited.poll()) {
                    if (seen.add(id)) {
                        Journal.find(tx, id)
                                .filter(selected.negate())
                                .ifPresent(game -> export.add(tx, replayer.replay(game)));
                    }
                }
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

    private static final class Export {

        private final ArchiveWriter writer;
        private final boolean numbered;
        private final Function<UUID, List<KeptName>> names;
        private final Set<UUID> players = new HashSet<>();
        private final Queue<UUID> cited = new ArrayDeque<>();
        private Report report = Report.EMPTY;

        Export(ArchiveWriter writer, boolean numbered, Function<UUID, List<KeptName>> names) {
            this.writer = writer;
            this.numbered = numbered;
            this.names = names;
        }

        void add(Transaction tx, Replay replay) {
            StoredGame game = replay.stored();
            for (UUID player : replay.participants()) {
                if (players.add(player)) {
                    Roster.withId(tx, player).ifPresent(writer::player);
                }
            }
            if (numbered) {
                writer.number(game);
            }
            writer.game(game, names.apply(game.header().id()));
            report = report.plus(Report.of(replay));
            replay.citations().forEach(citation -> cited.add(citation.game()));
        }
    }
}
