package dev.rollbook.games.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.views.Json;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Scenario;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RaceRulesTest {

    static List<JsonNode> races() {
        return Cases.of("races");
    }

    static List<JsonNode> names() {
        return Cases.of("car-names");
    }

    @ParameterizedTest
    @MethodSource("races")
    void runsAsPublished(JsonNode expected) {
        var race = Scenario.of(RaceRules.LATEST, expected.get("seed").asString())
                .given(new StartRace(
                        Cases.strings(expected.get("names")),
                        expected.get("rounds").size(),
                        false));

        assertThat(Json.MAPPER.<JsonNode>valueToTree(race.eventsOf(RoundPlayed.class)))
                .isEqualTo(expected.get("rounds"));
        assertThat(race.state().winners()).isEqualTo(Cases.strings(expected.get("winners")));
    }

    @ParameterizedTest
    @MethodSource("names")
    void readsNamesAsPublished(JsonNode expected) {
        String input = expected.get("input").asString();
        if (expected.has("names")) {
            assertThat(RaceEntry.names(input)).isEqualTo(Cases.strings(expected.get("names")));
            return;
        }
        String code = Map.of("too long", "too-long", "nothing visible", "invisible", "control character", "control")
                .getOrDefault(
                        expected.get("refused").asString(),
                        expected.get("refused").asString());
        assertThatThrownBy(() -> RaceEntry.names(input)).hasMessageStartingWith("car-name." + code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1001", "-1", "1.5", "five", "", "5 5", "99999999999999999999"})
    void refusesRoundsThatAreNotFromOneToAThousand(String typed) {
        assertThatThrownBy(() -> RaceEntry.rounds(typed)).hasMessageStartingWith("race.rounds");
    }

    @Test
    void takesAHundredCarsAndNoMore() {
        List<String> names =
                IntStream.rangeClosed(1, 101).mapToObj(String::valueOf).toList();

        Scenario.of(RaceRules.LATEST, "1").refuses(new StartRace(names, 1, false), "race.cars");
        assertThat(Scenario.of(RaceRules.LATEST, "1").when(new StartRace(names.subList(0, 100), 1000, false)))
                .hasSize(1102);
    }

    @Test
    void refusesANameThatWouldTurnTheLineAround() {
        assertThatThrownBy(() -> RaceEntry.names("a\u202Eb")).hasMessageStartingWith("car-name.control");
    }

    @Test
    void aFinishedRaceTakesNoMoreRounds() {
        Scenario.of(RaceRules.LATEST, "1")
                .given(new StartRace(List.of("a"), 1, false))
                .refuses(new AdvanceRace(1), "race.over");
    }

    @Property(seed = "1", tries = 200)
    void theSameSeedGivesTheSameRaceInAnySteps(
            @ForAll int seed,
            @ForAll @IntRange(min = 1, max = 30) int rounds,
            @ForAll @IntRange(min = 1, max = 40) int stride) {
        List<String> names = List.of("a", "b", "c");
        var whole = Scenario.of(RaceRules.LATEST, "s" + seed).given(new StartRace(names, rounds, false));

        var stepped = Scenario.of(RaceRules.LATEST, "s" + seed)
                .given(new StartRace(names, rounds, true))
                .givenRepeatedly(new AdvanceRace(stride), RaceState::isOver);

        assertThat(stepped.events()).isEqualTo(whole.events());
    }
}
