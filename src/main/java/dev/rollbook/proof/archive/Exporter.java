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
import java.util.Optional;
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
        return export(numbered, file, (tx, export) -> {
            export.add(replayer.replay(Journal.get(tx, number)));
            export.addCited(game -> true);
        });
    }

    public Report export(Selection selection, boolean numbered, NewFile file, Meter meter) {
        Function<StoredGame, Optional<Replay>> select = game -> selection.select(game, types, replayer);
        return export(numbered, file, (tx, export) -> {
            inUuidOrder(tx, meter, game -> select.apply(game).ifPresent(export::add));
            export.addCited(game -> select.apply(game).isEmpty());
        });
    }

    private Report export(boolean numbered, NewFile file, BiConsumer<Transaction, Export> games) {
        try (ArchiveWriter writer = new ArchiveWriter(file, Kind.EXPORT)) {
            Report report = store.scan(tx -> {
                Export export = new Export(tx, writer, numbered);
                games.accept(tx, export);
                return export.report;
            });
            writer.finish();
            return report;
        }
    }

    /** UUIDs mostly rise with game numbers, so most games can be read a range at a time. */
    private static void inUuidOrder(Transaction tx, Meter meter, Consumer<StoredGame> visitor) {
        long seen = 0;
        long total = Journal.latestNumber(tx);
        List<Journal.Entry> entries = Journal.inUuidOrder(tx, null);
        while (!entries.isEmpty()) {
            long first = entries.get(0).number();
            int run = 1;
            while (run < entries.size() && entries.get(run).number() == first + run) {
                run++;
            }
            Journal.forEachPage(tx, first, first + run - 1, page -> page.games().forEach(visitor));
            seen += run;
            meter.report(seen, total);
            entries = run < entries.size()
                    ? entries.subList(run, entries.size())
                    : Journal.inUuidOrder(tx, entries.get(run - 1).id());
        }
    }

    private final class Export {
        private final Transaction tx;
        private final ArchiveWriter writer;
        private final boolean numbered;
        private final Function<UUID, List<KeptName>> names;
        private final Set<UUID> players = new HashSet<>();
        private final Queue<UUID> cited = new ArrayDeque<>();
        private Report report = Report.EMPTY;

        Export(Transaction tx, ArchiveWriter writer, boolean numbered) {
            this.tx = tx;
            this.writer = writer;
            this.numbered = numbered;
            this.names = KeptNames.ofEachGame(tx);
        }

        void add(Replay replay) {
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

        /** Adds the games that those in the file rest on, and that it lacks. */
        void addCited(Predicate<StoredGame> lacking) {
            Set<UUID> seen = new HashSet<>();
            for (UUID id = cited.poll(); id != null; id = cited.poll()) {
                if (seen.add(id)) {
                    Journal.find(tx, id).filter(lacking).map(replayer::replay).ifPresent(this::add);
                }
            }
        }
    }
}
