package dev.rollbook.proof.archive;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Players;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.ReceiptIndex;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores the players and games of a file as they are read, inside the one transaction of an import. */
final class ImportTransaction {

    private static final int UNFINISHED_TO_NAME = 10;

    private final Transaction tx;
    private final Replayer replayer;
    private final Totals totals;
    private final Projector projector;
    private final List<Importer.Renaming> renamed = new ArrayList<>();
    private final List<Importer.Unfinished> unfinished = new ArrayList<>();
    private final List<Importer.Renumbering> numbers = new ArrayList<>();
    private @Nullable Long firstGame;
    private long added;
    private long counted;
    private long extended;
    private long skipped;

    ImportTransaction(Transaction tx, Replayer replayer, Projector projector, Totals totals) {
        this.tx = tx;
        this.replayer = replayer;
        this.projector = projector;
        this.totals = totals;
    }

    Importer.Result read(Path file, Meter meter) {
        try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.EXPORT)) {
            reader.onPlayer(this::admit);
            reader.forEach(this::add);
        }
        countAddedGames();
        return new Importer.Result(added, extended, skipped, firstGame, renamed, unfinished, numbers);
    }

    private void admit(Player player) {
        Players.admit(tx, player)
                .filter(name -> !name.equals(player.name()))
                .ifPresent(name -> renamed.add(new Importer.Renaming(player.name(), name)));
    }

    private void add(FiledGame filed) {
        // Replayed again, which gives its state and also catches a file that changed since it was verified.
        Replay replay = replayer.replay(filed.stored());
        filed.flaw(replay).ifPresent(flaw -> {
            throw new AuditFailure(flaw);
        });
        KeptNames.merge(tx, filed.stored().header().id(), filed.names());
        Optional<Long> known = Journal.numberOf(tx, filed.stored().header().id());
        if (known.isPresent()) {
            merge(replay.proven().numbered(known.get(), true), filed.line());
            noteNumber(filed.stored(), known.get());
            return;
        }
        Game<?, ?, ?> game = replay.proven().numbered(JournalWriter.takeNumbers(tx, 1), true);
        projector.addWhole(tx, List.of(game.stored()), projector.rowsOf(game));
        firstGame = requireNonNullElse(firstGame, game.number());
        added++;
        noteNumber(filed.stored(), game.number());
        offer(game);
    }

    private void countAddedGames() {
        if (firstGame != null && counted < added) {
            totals.add(tx, firstGame + counted, firstGame + added - 1);
            counted = added;
        }
    }

    private void noteNumber(StoredGame theirs, long here) {
        if (theirs.number() > 0) {
            numbers.add(new Importer.Renumbering(
                    theirs.number(), here, theirs.header().id()));
        }
    }

    private void merge(Game<?, ?, ?> theirs, long line) {
        long number = theirs.number();
        JournalWriter.lock(tx, number, number);
        StoredGame ours = Journal.get(tx, number);
        replayer.replay(ours).proven();
        int shared = Math.min(ours.commands().size(), theirs.stored().commands().size());
        for (int i = 0; i < shared; i++) {
            if (!ours.commands()
                    .get(i)
                    .hash()
                    .equals(theirs.stored().commands().get(i).hash())) {
                throw new Rejection("import.diverged", line, number, i + 1);
            }
        }
        if (shared == theirs.stored().commands().size()) {
            skipped++;
            return;
        }
        countAddedGames();
        JournalWriter.extend(tx, theirs.stored(), shared);
        // Whoever played it on elsewhere had its seed, so it cannot stay ranked.
        totals.around(tx, List.of(number), () -> JournalWriter.markImported(tx, number));
        projector.replace(tx, List.of(number), (game, had) -> projector.rowsOf(theirs));
        ReceiptIndex.add(tx, ReceiptIndex.entriesOf(theirs.stored(), shared + 1));
        // The follower may be about to write older rows over these.
        Backlog.addImported(tx, theirs);
        extended++;
        offer(theirs);
    }

    private void offer(Game<?, ?, ?> game) {
        CurrentGames.offer(tx, game);
        if (!game.state().isOver() && unfinished.size() < UNFINISHED_TO_NAME) {
            Player owner = Roster.withId(tx, game.stored().header().player()).orElseThrow();
            unfinished.add(new Importer.Unfinished(game.number(), owner.name()));
        }
    }
}
