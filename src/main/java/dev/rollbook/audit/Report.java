package dev.rollbook.audit;

import dev.rollbook.engine.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The outcome of going through games.
 *
 * @param flaws the first {@value #MAX_FLAWS} of the {@code failed} ones
 */
public record Report(long games, long events, long failed, List<Flaw> flaws) {

    public static final int MAX_FLAWS = 100;
    public static final Report EMPTY = new Report(0, 0, 0, List.of());

    public static Report of(int events, Optional<Flaw> flaw) {
        return new Report(
                1, events, flaw.isPresent() ? 1 : 0, flaw.map(List::of).orElse(List.of()));
    }

    /** A flaw that belongs to no game. */
    public static Report of(Flaw flaw) {
        return new Report(0, 0, 1, List.of(flaw));
    }

    public Report plus(Report later) {
        List<Flaw> first = later.flaws.isEmpty()
                ? flaws
                : Lists.join(flaws, later.flaws).stream().limit(MAX_FLAWS).toList();
        return new Report(games + later.games, events + later.events, failed + later.failed, first);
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
}
