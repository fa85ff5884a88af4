package dev.rollbook.play.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.pokemon.AdventureBot;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Tag("journal")
class SimulatorTest extends WithStore {

    @ParameterizedTest
    @ValueSource(strings = {"race", "pokemon"})
    void theSameSeedGivesTheSameRealUnrankedGames(String type) {
        JsonNode first = shell.run("simulate", type, "--games", "30", "--seed", "7", "--json")
                .json();
        JsonNode second = shell.run("simulate", type, "--games", "30", "--seed", "7", "--json")
                .json();

        assertThat(second).isEqualTo(first);
        assertThat(store.get(Games.class).load(60).events())
                .isEqualTo(store.get(Games.class).load(30).events());
        assertThat(store.verifyAll())
                .isEqualTo(new Report(
                        60, 2 * first.get("events").asLong(), 0, List.of(), Map.of("simulated", 60L), 0, null));
        assertThat(shell.run("leaderboard", type, "--json").json()).isEmpty();
    }

    @Test
    void winsByLaneAreThoseOfTheStoredRaces() {
        JsonNode result =
                shell.run("simulate", "race", "--games", "700", "--json").json();

        assertThat(result.get("events").asInt()).isEqualTo(700 * (1 + 3 + 5 + 1));
        assertThat(result.get("tallies").valueStream().map(lane ->
                        (Object) lane.get("wins").asLong()))
                .isEqualTo(
                        store
                                .query("SELECT COUNT(*) AS wins FROM race_cars WHERE won GROUP BY lane ORDER BY lane")
                                .stream()
                                .map(row -> row.get("wins"))
                                .toList());
    }

    @Test
    void clearsByPlaceAreThoseOfTheStoredAdventures() {
        store.player("bot");

        var result = store.get(Simulator.class).run(new AdventureBot(), 60, Seed.chosenOrRandom("7"), Meter.SILENT);

        WinRate volcano = result.tallies().stream()
                .filter(tally -> tally.value().equals("volcano"))
                .findFirst()
                .orElseThrow();
        assertThat(volcano.games()).isEqualTo(store.count("game_summaries WHERE headline = 'volcano'"));
        assertThat(volcano.wins())
                .isPositive()
                .isEqualTo(store.count("game_summaries WHERE headline = 'volcano' AND status = 'cleared'"));
        assertThat(store.get(GameLists.class)
                        .latest(GameFilter.of(null, null))
                        .orElseThrow()
                        .player())
                .isEqualTo("bot-2");
    }
}
