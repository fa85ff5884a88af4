package dev.rollbook.proof.archive;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.AuditFailure;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.Seated;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.ReceiptIndex;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Adds the games of an exported file to the store: all of them, or none. */
@Component
public final class Importer {

    /** A player who came in under another name, because someone else here has theirs. */
    public record Renaming(String from, String to) {}

    /** The number that a game has where it was exported, and its number here. */
    public record Renumbering(long from, long to, UUID id) {}

    /** A game that was added or extended, and in which its owner has a move. */
    public record Unfinished(long game, String player) {}

    /**
     * What an import did. The added games have the numbers from {@code firstGame} on.
     *
     * @param unfinished the first few games that can be resumed
     * @param numbers every game of the file, if the file gives their numbers
     */
    public record Result(
            long added,
            long extended,
            long skipped,
            @Nullable Long firstGame,
            List<Renaming> renamed,
            List<Unfinished> unfinished,
            List<Renumbering> numbers) {}

    private final Store store;
    private final FileVerifier verifier;
    private final Replayer replayer;
    private final Follower follower;
    private final Projector projector;
    private final Totals totals;
    private final GameTypes types;

    Importer(
            Store store,
            FileVerifier verifier,
            Replayer replayer,
            Follower follower,
            Projector projector,
            Totals totals,
            GameTypes types) {
        this.store = store;
        this.verifier = verifier;
        this.replayer = replayer;
        this.follower = follower;
        this.projector = projector;
        this.totals = totals;
        this.types = types;
    }

    public Result importFrom(Path file, Meter meter) {
        Report audit =
                verifier.verify(file, null, meter.firstHalf(), Kind.EXPORT).report();
        if (!audit.passed()) {
            throw new AuditFailure(audit.flaws().get(0));
        }
        // Else a reader would have to wait for the import, to catch up.
        follower.catchUp();
        Result result = store.writeInBulk(tx -> new Import(tx).read(file, meter.secondHalf()));
        follower.catchUp();
        return result;
    }

    /** Stores the players and games of a file as they are read, inside the one transaction of an import. */
    private final class Import {

        private static final int UNFINISHED_TO_NAME = 10;

        private final Transaction tx;
        private final List<Renaming> renamed = new ArrayList<>();
        private final List<Unfinished> unfinished = new ArrayList<>();
        private final List<Renumbering> numbers = new ArrayList<>();
        private @Nullable Long firstGame;
        private long added;
        private long counted;
        private long extended;
        private long skipped;

        Import(Transaction tx) {
            this.tx = tx;
        }

        Result read(Path file, Meter meter) {
            try (ArchiveReader reader = new ArchiveReader(file, meter, Kind.EXPORT)) {
                reader.onPlayer(this::admit);
                reader.forEach(this::add);
            }
            countAddedGames();
            return new Result(added, extended, skipped, firstGame, renamed, unfinished, numbers);
        }

        private void admit(Player player) {
            Players.admit(tx, player)
                    .filter(name -> !name.equals(player.name()))
                    .ifPresent(name -> renamed.add(new Renaming(player.name(), name)));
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
                numbers.add(
                        new Renumbering(theirs.number(), here, theirs.header().id()));
            }
        }

        private void merge(Game<?, ?, ?> theirs, long line) {
            long number = theirs.number();
            JournalWriter.lock(tx, number, number);
            StoredGame ours = Journal.get(tx, number);
            replayer.replay(ours).proven();
            int shared =
                    Math.min(ours.commands().size(), theirs.stored().commands().size());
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

        private <S extends GameState> void offer(Game<S, ?, ?> game) {
            CurrentGames.offer(tx, game);
            UUID owner = game.stored().header().player();
            if (unfinished.size() < UNFINISHED_TO_NAME
                    && !Definitions.moves(types.of(game.rules()), game.state(), Seated.seatOf(game, owner))
                            .isEmpty()) {
                unfinished.add(new Unfinished(
                        game.number(), Roster.withId(tx, owner).orElseThrow().name()));
            }
        }
    }
}
