package dev.rollbook.record.projections;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameDie;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Payloads;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Store;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** How often each face came up in the latest games. It reads a bounded sample, so it costs the same in any store. */
@Component
public final class RollCounts {
    public static final int GAMES = 2_000;

    /** The chi-square that a fair die passes in 1 sample of 100, for dice of 2 to 20 sides. */
    private static final double[] THRESHOLDS = {
        6.635, 9.210, 11.345, 13.277, 15.086, 16.812, 18.475, 20.090, 21.666, 23.209, 24.725, 26.217, 27.688, 29.141,
        30.578, 32.000, 33.409, 34.805, 36.191
    };

    /** A chosen seed can be played again and again, and would count the same rolls each time. */
    private static final Set<String> DRAWN = Set.of(Origin.PLAYED.id(), Origin.SIMULATED.id());

    /**
     * One die against a fair one.
     *
     * @param counts for each face from {@code lowest} up
     * @param expected the count that a fair die gives each face on average
     * @param threshold the chi-square that a fair die passes in 1 sample of 100
     */
    public record Die(
            String type,
            int lowest,
            List<Long> counts,
            long rolls,
            double expected,
            double chiSquare,
            double threshold) {
        static Die of(String type, int lowest, long[] counts, double threshold) {
            long rolls = LongStream.of(counts).sum();
            double expected = (double) rolls / counts.length;
            double chiSquare = rolls == 0
                    ? 0
                    : LongStream.of(counts)
                            .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                            .sum();
            return new Die(type, lowest, LongStream.of(counts).boxed().toList(), rolls, expected, chiSquare, threshold);
        }
    }

    private final Store store;
    private final GameTypes types;

    RollCounts(Store store, GameTypes types) {
        this.store = store;
        this.types = types;
    }

    public List<Die> latest() {
        Map<String, FaceCounter<?>> counters = new LinkedHashMap<>();
        types.all().forEach(type -> FaceCounter.of(type).ifPresent(counter -> counters.put(type.type(), counter)));
        return store.scan(tx -> {
            long latest = Journal.latestNumber(tx);
            Journal.forEachPage(tx, Math.max(1, latest - GAMES + 1), latest, page -> {
                for (StoredGame game : page.games()) {
                    FaceCounter<?> counter = counters.get(game.header().type());
                    if (counter != null && DRAWN.contains(game.header().origin())) {
                        counter.add(game);
                    }
                }
            });
            return counters.values().stream().map(FaceCounter::result).toList();
        });
    }

    private static final class FaceCounter<E> {

        private final Rules<?, ?, E> rules;
        private final GameDie<E> die;
        private final long[] counts;

        FaceCounter(Rules<?, ?, E> rules, GameDie<E> die) {
            this.rules = rules;
            this.die = die;
            this.counts = new long[die.sides()];
        }

        static <S extends GameState, C, E> Optional<FaceCounter<?>> of(GameDefinition<S, C, E> type) {
            return type.die().map(die -> new FaceCounter<>(type.rules(), die));
        }

        void add(StoredGame game) {
            for (StoredEvent event : game.events()) {
                faces(event).stream()
                        .map(face -> face - die.lowest())
                        .filter(face -> face >= 0 && face < counts.length)
                        .forEach(face -> counts[face]++);
            }
        }

        Die result() {
            return Die.of(rules.type(), die.lowest(), counts, THRESHOLDS[counts.length - 2]);
        }

        /** A damaged event counts for nothing here; {@code verify} is what reports it. */
        private List<Integer> faces(StoredEvent event) {
            try {
                return die.faces().apply(Payloads.decode(rules.events(), event));
            } catch (RuntimeException e) {
                return List.of();
            }
        }
    }
}
