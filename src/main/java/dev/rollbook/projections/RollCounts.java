package dev.rollbook.projections;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Journal;
import dev.rollbook.store.Store;
import java.sql.ResultSet;
import java.util.List;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** How often each face came up in the latest games. It reads a bounded sample, so it costs the same in any store. */
@Component
public final class RollCounts {
    public static final int GAMES = 2_000;

    private static final int MAX_EVENTS = 50_000;

    /** A chosen seed can be played again and again, and would count the same rolls each time. */
    private static final String ROLLS = """
            SELECT e.type, e.payload FROM events e LEFT JOIN games g ON g.id = e.game_id
            WHERE e.game_id > ? AND e.type IN ('RoundPlayed', 'AttackMade') AND g.origin IN ('played', 'simulated')
            LIMIT ?""";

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

    RollCounts(Store store) {
        this.store = store;
    }

    public List<Die> latest() {
        return store.read(tx -> {
            long[] race = new long[RaceRules.DIE_SIDES];
            long[] battle = new long[PokemonRules.DIE_SIDES];
            tx.sql()
                    .query(
                            ROLLS,
                            (ResultSet row) -> {
                                JsonNode event = parse(row.getString(2));
                                event.path("rolls").forEach(roll -> tally(race, roll.asInt(-1)));
                                tally(battle, event.path("roll").asInt(0) - 1);
                            },
                            Journal.latestNumber(tx) - GAMES,
                            MAX_EVENTS);
            return List.of(Die.of(RaceRules.TYPE, 0, race, 21.666), Die.of(PokemonRules.TYPE, 1, battle, 13.277));
        });
    }

    /** A damaged event counts for nothing here; {@code verify} is what reports it. */
    private static JsonNode parse(String payload) {
        try {
            return JsonMapper.shared().readTree(payload);
        } catch (JacksonException e) {
            return JsonMapper.shared().missingNode();
        }
    }

    private static void tally(long[] counts, int face) {
        if (face >= 0 && face < counts.length) {
            counts[face]++;
        }
    }
}
