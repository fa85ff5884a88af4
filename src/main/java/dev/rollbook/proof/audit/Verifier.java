package dev.rollbook.proof.audit;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.record.journal.KeptNames;
import dev.rollbook.record.journal.SkippedNumbers;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameSummary;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Totals;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Audits the games in the store: each one is replayed, and then its projections are compared with the result. */
@Component
public final class Verifier {

    private final Store store;
    private final Follower follower;
    private final Replayer replayer;
    private final Projector projector;
    private final Totals totals;

    Verifier(Store store, Replayer replayer, Projector projector, Totals totals, Follower follower) {
        this.store = store;
        this.replayer = replayer;
        this.projector = projector;
        this.totals = totals;
        this.follower = follower;
    }

    public Report verify(long number) {
        return follower.read(tx -> {
            if (number < 1
                    || number > Journal.latestNumber(tx)
                    || (isSkipped(tx.all(SkippedNumbers.class), number)
                            && Journal.find(tx, number).isEmpty())) {
                throw new Rejection("game.unknown", number);
            }
            return withThoseItRestsOn(tx, number);
        });
    }

    public List<KeptName> namesOf(StoredGame game) {
        return store.read(tx -> KeptNames.of(tx, game.header().id()));
    }

    public Report verifyAll(Meter meter) {
        long latest = follower.read(Journal::latestNumber);
        Report games =
                Sweep.over(latest, meter, (first, last) -> store.read(tx -> verify(tx, first, last, cited -> {})));
        // A flaw in a game would explain a wrong total.
        Optional<String> wrong = games.passed() ? store.read(totals::tableThatDiffers) : Optional.empty();
        return wrong.isEmpty() ? games : games.plus(Report.of(Verdict.ALTERED, "audit.projection", wrong.get()));
    }

    private Report withThoseItRestsOn(Transaction tx, long number) {
        List<Long> cited = new ArrayList<>();
        Report own = verify(tx, number, number, cited::add);
        return cited.stream().map(other -> withThoseItRestsOn(tx, other)).reduce(own, Report::plus);
    }

    /** {@code cited} is told of each game that bears out one of these. */
    private Report verify(Transaction tx, long first, long last, Consumer<Long> cited) {
        Map<Long, List<ProjectedRow>> projected = projector.storedRows(tx, first, last);
        Map<Long, Report> reports = new HashMap<>();
        // The rows of a game that has moved since the audit began are about to be made anew.
        Set<Long> behind = Backlog.games(tx);
        Journal.forEachPage(tx, first, last, page -> {
            for (StoredGame game : page.games()) {
                Replay replay = replayer.replay(game);
                List<ProjectedRow> rows = projected.getOrDefault(game.number(), List.of());
                Optional<Flaw> flaw = Optional.ofNullable(replay.finding())
                        .or(() -> behind.contains(game.number()) ? Optional.empty() : wrongRows(replay.proven(), rows))
                        .or(() -> replay.announced() == null ? Optional.empty() : editedName(tx, game))
                        .or(() -> falseCitation(tx, replay, cited))
                        .map(finding -> Flaw.in(game, finding));
                reports.put(game.number(), Report.of(replay, flaw));
            }
        });
        List<SkippedNumbers> skipped = reports.size() > last - first ? List.of() : tx.all(SkippedNumbers.class);
        return LongStream.rangeClosed(first, last)
                .filter(number -> reports.containsKey(number) || !isSkipped(skipped, number))
                .mapToObj(number -> reports.containsKey(number) ? reports.get(number) : Report.ofDeleted(number))
                .reduce(Report.EMPTY, Report::plus);
    }

    private Optional<Finding> wrongRows(Game<?, ?, ?> game, List<ProjectedRow> projected) {
        try {
            List<ProjectedRow> expected = projector.rowsOf(game);
            if (expected.equals(projected)) {
                return Optional.empty();
            }
            String table = projector.tableThatDiffers(projected, expected).orElseThrow();
            return shortening(game.stored(), projected, "audit.shortened")
                    .or(() -> Optional.of(Finding.of(Verdict.ALTERED, "audit.projection", table)));
        } catch (DamagedGame e) {
            return Optional.of(Finding.of(Verdict.ALTERED, "audit.unreadable"));
        }
    }

    private Optional<Finding> falseCitation(Transaction tx, Replay replay, Consumer<Long> cited) {
        for (Citation citation : replay.citations()) {
            Optional<StoredGame> other = Journal.find(tx, citation.game());
            Optional<Finding> finding =
                    citation.check(other.map(replayer::replay).orElse(null));
            if (finding.isPresent()) {
                return finding;
            }
            other.map(StoredGame::number).ifPresent(cited);
        }
        return Optional.empty();
    }

    private static Optional<Finding> editedName(Transaction tx, StoredGame game) {
        return KeptNames.of(tx, game.header().id()).stream()
                .filter(KeptName::isEdited)
                .findFirst()
                .map(kept -> Finding.of(Verdict.ALTERED, "audit.name", kept.entry()));
    }

    /** A chain that is cut after a command is still a valid chain, but its summary remembers more. */
    static Optional<Finding> shortening(StoredGame game, List<ProjectedRow> projected, String code) {
        return projected.stream()
                .flatMap(row -> row instanceof GameSummary summary ? Stream.of(summary.version()) : Stream.empty())
                .filter(version -> version > game.version())
                .findFirst()
                .map(version -> Finding.of(Verdict.INCOMPLETE, code, game.version(), version));
    }

    private static boolean isSkipped(List<SkippedNumbers> skipped, long number) {
        return skipped.stream().anyMatch(range -> range.contains(number));
    }
}
