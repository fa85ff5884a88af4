package dev.rollbook.audit;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.journal.Origin;
import dev.rollbook.journal.Seated;
import dev.rollbook.journal.StoredGame;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The outcome of going through games.
 *
 * @param flaws the first {@value #MAX_FLAWS} of the {@code failed} ones
 * @param origins how many of the games had each origin, which says who chose their seeds
 * @param notes what else a verdict on a single game has to say of its dice
 */
public record Report(
        long games, long events, long failed, List<Flaw> flaws, Map<String, Long> origins, List<Reason> notes) {

    public static final int MAX_FLAWS = 100;
    public static final Report EMPTY = new Report(0, 0, 0, List.of(), Map.of(), List.of());

    public static Report of(Replay replay) {
        return of(replay, replay.flaw());
    }

    /** A replayed game, of which more may be known than its replay found. */
    public static Report of(Replay replay, Optional<Flaw> flaw) {
        StoredGame game = replay.stored();
        List<Reason> notes =
                flaw.isEmpty() && replay.proven().state() instanceof Seated table ? table.dice() : List.of();
        return new Report(
                1,
                game.version(),
                flaw.isPresent() ? 1 : 0,
                flaw.stream().toList(),
                Map.of(game.header().origin(), 1L),
                notes);
    }

    /** A game whose whole record is gone. */
    static Report ofDeleted(Flaw flaw) {
        return new Report(1, 0, 1, List.of(flaw), Map.of(), List.of());
    }

    /** A flaw that belongs to no game. */
    public static Report of(Flaw flaw) {
        return new Report(0, 0, 1, List.of(flaw), Map.of(), List.of());
    }

    public Report plus(Report later) {
        List<Flaw> first = later.flaws.isEmpty()
                ? flaws
                : Lists.join(flaws, later.flaws).stream().limit(MAX_FLAWS).toList();
        Map<String, Long> both = new TreeMap<>(origins);
        later.origins.forEach((origin, count) -> both.merge(origin, count, Long::sum));
        List<Reason> ofOne = games + later.games == 1 ? Lists.join(notes, later.notes) : List.of();
        return new Report(games + later.games, events + later.events, failed + later.failed, first, both, ofOne);
    }

    public boolean passed() {
        return failed == 0;
    }

    /** The gravest verdict among the flaws. */
    public Verdict verdict() {
        return flaws.stream()
                .map(flaw -> flaw.finding().verdict())
                .min(Comparator.naturalOrder())
                .orElse(Verdict.VERIFIED);
    }

    /** Who chose the seeds, which no audit of the record can vouch for. */
    public List<Reason> seeds() {
        Stream<Reason> byOrigin = origins.entrySet().stream()
                .map(origin -> Reason.of(
                        (games == 1 ? "seed.of-one." : "seed.of-many.")
                                + Origin.known(origin.getKey()).map(Origin::id).orElse("unknown"),
                        origin.getValue()));
        return Stream.concat(byOrigin, notes.stream()).toList();
    }

    /** Whether the server drew every seed. */
    public boolean isAllDrawn() {
        return origins.keySet().stream().allMatch(Origin.PLAYED.id()::equals);
    }
}
