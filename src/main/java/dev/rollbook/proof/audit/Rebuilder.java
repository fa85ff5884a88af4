package dev.rollbook.proof.audit;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.ReceiptIndex;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.projections.Unranked;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/**
 * Makes every projection again from the events. Each range of games is one transaction, so play goes on meanwhile,
 * and a rebuild that fails leaves every game with either its old rows or its new ones.
 */
@Component
public final class Rebuilder {

    private final Store store;
    private final Follower follower;
    private final Rulebook rulebook;
    private final Replayer replayer;
    private final Projector projector;

    private final Totals totals;

    Rebuilder(
            Store store, Rulebook rulebook, Replayer replayer, Projector projector, Totals totals, Follower follower) {
        this.follower = follower;

        this.totals = totals;
        this.store = store;
        this.rulebook = rulebook;
        this.replayer = replayer;
        this.projector = projector;
    }

    /**
     * The report's flaws are the games that fail their replay, which become unranked, and those whose old rows were the
     * last sign of lost moves.
     */
    public Report rebuild(Meter meter) {
        Report report = Sweep.over(follower.read(Journal::latestNumber), meter, this::rebuild);
        if (store.read(totals::tableThatDiffers).isPresent()) {
            store.change(totals::recount);
        }

        return report;
    }

    /**
     * The rows that a rebuild or a restore gives a game. A flawed one is shown as it is stored, or if it cannot be read
     * keeps the rows that it had. It is never ranked.
     */
    public List<ProjectedRow> rowsOf(Replay replay, List<ProjectedRow> had) {
        Unranked flawed = Unranked.flawed(replay.stored().number());
        try {
            return replay.finding() == null
                    ? projector.rowsOf(replay.proven())
                    : Lists.with(projector.rowsOf(Game.open(replay.stored(), rulebook)), flawed);
        } catch (DamagedGame | UnknownFormat e) {
            // A game that only lacks its rules is not known to be flawed, and has to be whole when they come back.
            boolean lacksRules = replay.finding() != null && replay.finding().verdict() == Verdict.UNVERIFIABLE;
            return lacksRules || had.contains(flawed) ? had : Lists.with(had, flawed);
        }
    }

    private Report rebuild(long first, long last) {
        // Replaying is most of the work, so it is done outside the turn to write, and again only if play got between.
        Draft early = store.read(tx -> draft(tx, first, last));
        if (early.stored.equals(early.rows) && early.receipts.isEmpty()) {
            return early.report;
        }
        return store.write(tx -> {
            JournalWriter.lock(tx, first, last);
            Totals.lock(tx);
            boolean current = early.stored.equals(projector.storedRows(tx, first, last))
                    && early.commands == Journal.countCommands(tx, first, last);
            Draft draft = current ? early : draft(tx, first, last);
            // A number that the draft has no rows for is a deleted game's.
            List<Long> numbers = LongStream.rangeClosed(first, last).boxed().toList();
            projector.replace(tx, numbers, (game, had) -> draft.rows.getOrDefault(game, List.of()));
            ReceiptIndex.add(tx, draft.receipts);
            return draft.report;
        });
    }

    private Draft draft(Transaction tx, long first, long last) {
        Draft draft = new Draft(projector.storedRows(tx, first, last));
        Journal.forEachPage(tx, first, last, page -> page.games().forEach(draft::add));
        draft.receipts = ReceiptIndex.missing(tx, draft.receipts);
        return draft;
    }

    /** The rows that a range has, those that it should have, and the receipts that the index lacks. */
    private final class Draft {
        private final Map<Long, List<ProjectedRow>> stored;
        private final Map<Long, List<ProjectedRow>> rows = new HashMap<>();
        private List<Long> receipts = new ArrayList<>();
        private Report report = Report.EMPTY;
        private long commands;

        Draft(Map<Long, List<ProjectedRow>> stored) {
            this.stored = stored;
        }

        void add(StoredGame game) {
            List<ProjectedRow> had = stored.getOrDefault(game.number(), List.of());
            Replay replay = replayer.replay(game);
            rows.put(game.number(), rowsOf(replay, had));
            receipts.addAll(ReceiptIndex.entriesOf(game, 1));
            Optional<Flaw> flaw = replay.flaw()
                    .or(() -> Verifier.shortening(game, had, "audit.shortened-forgotten")
                            .map(finding -> Flaw.in(game, finding)));
            commands += game.commands().size();
            report = report.plus(Report.of(replay, flaw));
        }
    }
}
