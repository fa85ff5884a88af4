package dev.rollbook.games.competition;

import dev.rollbook.engine.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A competition with its players' names.
 *
 * @param type the game that it hosts
 * @param league the number of the league that its entrants came from, if this store has it
 * @param entrants by seed
 * @param invite null unless the reader belongs to it or came by that link
 */
public record CompetitionView(
        long game,
        UUID id,
        String title,
        String format,
        String type,
        Map<String, String> options,
        int roundSeconds,
        int legs,
        @Nullable Long league,
        String phase,
        int round,
        int rounds,
        List<String> organisers,
        List<String> entrants,
        List<FixtureView> fixtures,
        List<TableRow> table,
        List<RulingView> rulings,
        List<String> winners,
        @Nullable String invite,
        String receipt) {

    /**
     * One meeting. The second of its {@code players} is null for a bye.
     *
     * @param game its latest match
     * @param games all of its matches
     */
    public record FixtureView(
            int fixture,
            int round,
            List<@Nullable String> players,
            @Nullable Instant deadline,
            @Nullable Long game,
            List<Long> games,
            @Nullable FixtureResult result) {

        /** Its result in a few words, or nothing while it has none. */
        public String inWords(Words words) {
            return result == null ? "" : result.inWords(words);
        }
    }

    public record TableRow(
            int rank, String player, int points, int played, int won, int drawn, int lost, boolean withdrawn) {}

    /** {@code by} is null for the operator. {@code text} says what was ruled, in the reader's language. */
    public record RulingView(int fixture, @Nullable String by, String reason, String text) {}

    /** Where it stands, in one line. */
    public String situation(Words words) {
        String champions = winners.isEmpty() ? "—" : String.join(", ", winners);
        return words.text("competition.situation." + phase, title, entrants.size(), round, rounds, champions);
    }

    public List<FixtureView> fixturesOf(int wanted) {
        return fixtures.stream().filter(fixture -> fixture.round() == wanted).toList();
    }
}
