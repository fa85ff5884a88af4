package dev.rollbook.proof.audit;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Reason;
import dev.rollbook.record.journal.Fairness;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.StoredGame;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of going through games.
 *
 * @param flaws the first {@value #MAX_FLAWS} of the {@code failed} ones
 * @param origins how many of the games had each origin, which says who chose their seeds
 * @param steerable how many of the games are matches whose result the operator could have chosen
 * @param fairness that of a single game
 */
public record Report(
        long games,
        long events,
        long failed,
        List<Flaw> flaws,
        Map<String, Long> origins,
        long steerable,
        @Nullable Fairness fairness) {

    public static final int MAX_FLAWS = 100;
    public static final Report EMPTY = new Report(0, 0, 0, List.of(), Map.of(), 0, null);

    /** Stands for the origin of an {@link AnnouncedGame}, whose seed decides nothing. */
    private static final String ANNOUNCED = "announced";

    public static Report of(Replay replay) {
        return of(replay, replay.flaw());
    }

    /** A replayed game, of which more may be known than its replay found. */
    public static Report of(Replay replay, Optional<Flaw> flaw) {
        StoredGame game = replay.stored();
        AnnouncedGame announced = replay.announced();
        if (announced != null && flaw.isEmpty()) {
            Fairness fairness = new Fairness(false, announced.lead(), List.of());
            return new Report(1, game.version(), 0, List.of(), Map.of(ANNOUNCED, 1L), 0, fairness);
        }
        Fairness fairness = flaw.isEmpty() && replay.proven().state() instanceof Fairness.Source source
                ? source.fairness().orElse(null)
                : null;
        return new Report(
                1,
                game.version(),
                flaw.isPresent() ? 1 : 0,
                flaw.stream().toList(),
                Map.of(game.header().origin(), 1L),
                fairness != null && fairness.steerable() ? 1 : 0,
                fairness);
    }

    /** A game whose whole record is gone. */
    static Report ofDeleted(long number) {
        Flaw flaw = new Flaw(number, null, null, Finding.of(Verdict.INCOMPLETE, "audit.deleted"));
        return new Report(1, 0, 1, List.of(flaw), Map.of(), 0, null);
    }

    /** A flaw that belongs to no game. */
    public static Report of(Flaw flaw) {
        return new Report(0, 0, 1, List.of(flaw), Map.of(), 0, null);
    }

    /** One that lies on no line either. */
    public static Report of(Verdict verdict, String code, Object... details) {
        return of(new Flaw(null, null, null, Finding.of(verdict, code, details)));
    }

    public Report plus(Report later) {
        List<Flaw> first = later.flaws.isEmpty()
                ? flaws
                : Lists.join(flaws, later.flaws).stream().limit(MAX_FLAWS).toList();
        Map<String, Long> both = new TreeMap<>(origins);
        later.origins.forEach((origin, count) -> both.merge(origin, count, Long::sum));
        Fairness ofOne = games + later.games != 1 ? null : games == 1 ? fairness : later.fairness;
        return new Report(
                games + later.games,
                events + later.events,
                failed + later.failed,
                first,
                both,
                steerable + later.steerable,
                ofOne);
    }

    public boolean passed() {
        return failed == 0;
    }

    /** As the admin record keeps it. */
    public String outcome() {
        String done = "done: " + games + (games == 1 ? " game" : " games");
        return passed() ? done : done + ", " + failed + " flawed";
    }

    /** The gravest verdict among the flaws. */
    public Verdict verdict() {
        return flaws.stream()
                .map(flaw -> flaw.finding().verdict())
                .min(Comparator.naturalOrder())
                .orElse(Verdict.VERIFIED);
    }

    /** What the verdict begins with. Beside a flaw, an assurance would only confuse. */
    public Optional<Reason> lead() {
        if (fairness != null) {
            return passed() ? Optional.of(fairness.lead()) : Optional.empty();
        }
        return steerable > 0 ? Optional.of(Reason.of("dice.steerable-many", steerable)) : Optional.empty();
    }

    /** Who chose the seeds, which no audit of the record can vouch for. */
    public List<Reason> seeds() {
        String prefix = games == 1 ? "seed.of-one." : "seed.of-many.";
        Stream<Reason> byOrigin = origins.entrySet().stream().map(origin -> {
            boolean known = origin.getKey().equals(ANNOUNCED)
                    || Origin.known(origin.getKey()).isPresent();
            return Reason.of(prefix + (known ? origin.getKey() : "unknown"), origin.getValue());
        });
        return Stream.concat(byOrigin, fairness == null ? Stream.empty() : fairness.details().stream())
                .toList();
    }

    /** Whether the server drew every seed. */
    public boolean isAllDrawn() {
        return origins.keySet().stream().allMatch(Origin.PLAYED.id()::equals);
    }
}
