package dev.rollbook.proof.audit;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Tallies;
import dev.rollbook.record.projections.TallyCheck;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Makes every projection again from the events. Each range of games is one transaction, so play goes on meanwhile,
 * and a rebuild that fails leaves every game with either its old rows or its new ones.
 */
@Component
public final class Rebuilder {

    private final Store store;
    private final AuditedRows rows;
    private final Replayer replayer;
    private final Projector projector;
    private final Tallies tallies;
    private final TallyCheck sums;

    Rebuilder(Store store, AuditedRows rows, Replayer replayer, Projector projector, Tallies tallies, TallyCheck sums) {
        this.tallies = tallies;
        this.sums = sums;
        this.store = store;
        this.rows = rows;
        this.replayer = replayer;
        this.projector = projector;
    }

    /**
     * The report's flaws are the games that fail their replay, which become unranked, and those whose old rows were the
     * last sign of lost moves.
     */
    public Report rebuild(Meter meter) {
        Report report = Sweep.over(store.read(Journal::latestNumber), meter, this::rebuild);
        if (sums.tableThatDiffers().isPresent()) {
            store.change(Tallies::reset);
        }
        tallies.settle();
        return report;
    }

    private Report rebuild(long first, long last) {
        // Replaying is most of the work, so it is done outside the turn to write, and again only if play got between.
        Draft early = store.read(tx -> draft(tx, first, last));
        if (early.before.equals(early.after)) {
            return early.report;
        }
        return store.write(tx -> {
            JournalWriter.lock(tx, first, last);
            boolean current = early.stored.equals(projector.storedRows(tx, first, last))
                    && early.commands == Journal.countCommands(tx, first, last);
            Draft draft = current ? early : draft(tx, first, last);
            Tallies.takeOut(tx, first, last);
            projector.change(tx, draft.before, draft.after);
            return draft.report;
        });
    }

    private Draft draft(Transaction tx, long first, long last) {
        Draft draft = new Draft(projector.storedRows(tx, first, last));
        Journal.forEachPage(tx, first, last, page -> page.games().forEach(draft::add));
        draft.before.addAll(
                draft.unclaimed.values().stream().flatMap(List::stream).toList());
        return draft;
    }

    /** The rows that a range has, and those that it should have. Rows that no game claims are a deleted game's. */
    private final class Draft {

        private final Map<Long, List<ProjectedRow>> stored;
        private final Map<Long, List<ProjectedRow>> unclaimed;
        private final List<ProjectedRow> before = new ArrayList<>();
        private final List<ProjectedRow> after = new ArrayList<>();
        private Report report = Report.EMPTY;
        private long commands;

        Draft(Map<Long, List<ProjectedRow>> stored) {
            this.stored = stored;
            this.unclaimed = new HashMap<>(stored);
        }

        void add(StoredGame game) {
            List<ProjectedRow> had = requireNonNullElse(unclaimed.remove(game.number()), List.of());
            Replay replay = replayer.replay(game);
            before.addAll(had);
            after.addAll(rows.of(replay, had));
            Optional<Flaw> flaw = replay.flaw()
                    .or(() -> Verifier.shortening(game, had, "audit.shortened-forgotten")
                            .map(finding -> Flaw.in(game, finding)));
            commands += game.commands().size();
            report = report.plus(Report.of(replay, flaw));
        }
    }
}
