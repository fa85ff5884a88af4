package dev.rollbook.games.pokemon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartAdventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureEnded;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonLost;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.Fighter;
import dev.rollbook.games.pokemon.rules.Item;
import dev.rollbook.games.pokemon.rules.Pokemon;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Scenario;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PokemonRulesTest {

    private static final Catalogue CATALOGUE = CurrentCatalogue.get();

    static List<JsonNode> adventures() {
        return Cases.of("adventures");
    }

    @ParameterizedTest
    @MethodSource("adventures")
    void playsAsPublished(JsonNode expected) {
        var game = Scenario.of(PokemonRules.V1, expected.get("seed").asString())
                .given(new StartAdventure(
                        CATALOGUE,
                        expected.get("starter").asString(),
                        expected.get("weapon").asString(),
                        expected.get("place").asString()))
                .givenRepeatedly(new Attack(), AdventureState::isOver);

        Adventure end = game.state().adventure();
        List<List<Object>> strikes = game.eventsOf(AttackMade.class).stream()
                .map(attack -> List.<Object>of(attack.attacker().id(), attack.damage()))
                .toList();
        assertThat(Json.MAPPER.<JsonNode>valueToTree(strikes)).isEqualTo(expected.get("strikes"));
        assertThat(game.events().stream()
                        .filter(event -> event instanceof PokemonCaught || event instanceof PokemonLost)
                        .map(event -> event instanceof PokemonCaught ? "won" : "lost"))
                .isEqualTo(Cases.strings(expected.get("battles")));
        assertThat(game.state().status())
                .isEqualTo(expected.get("cleared").asBoolean() ? Status.CLEARED : Status.DEFEATED);
        assertThat(end.pokeball().stream().map(Pokemon::kind)).isEqualTo(Cases.strings(expected.get("pokeball")));
        assertThat(end.bag().stream().map(Item::kind)).isEqualTo(Cases.strings(expected.get("items")));
    }

    @Test
    void aLostPokemonFightsWithoutItsWeaponAndHasItAgainWhenCaught() {
        var game = volcano("2").givenRepeatedly(new Attack(), AdventureState::isOver);

        BattleStarted last = game.eventsOf(BattleStarted.class).get(3);
        assertThat(last.wild()).isEqualTo(new Fighter(new Pokemon(1, "bulbasaur", List.of("cannon")), 2, 30, 30));
        assertThat(game.state().adventure().pokeball()).endsWith(last.wild().pokemon());
    }

    @Test
    void aBattleCannotBeFledButTheAdventureCanBeEnded() {
        var game = volcano("1").given(new Attack());

        game.refuses(new StartBattle(1, null, null), "battle.open");
        assertThat(game.when(new QuitAdventure())).containsExactly(new AdventureEnded(Status.ABANDONED));
        game.refuses(new Attack(), "adventure.over");
    }

    @Test
    void aPlayerFightsOnlyWithWhatTheyOwn() {
        var game = volcano("1");

        game.refuses(new StartBattle(2, null, null), "not-owned.pokemon");
        game.refuses(new StartBattle(1, "trident", null), "not-owned.weapon");
        game.refuses(new StartBattle(1, null, 1), "not-owned.item");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "twin-swords",
                "TWIN-SWORDS",
                "Twin Swords",
                " twin swords ",
                "쌍검",
                "\u110A\u1161\u11BC검",
                "3",
                "3."
            })
    void aChoiceIsAnIdEitherNameOrANumber(String typed) {
        assertThat(Choices.adventure(CATALOGUE, null, typed, null).weapon()).isEqualTo("twin-swords");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "4", "-1", "sword"})
    void anythingElseIsRefusedWithTheChoices(String typed) {
        assertThatThrownBy(() -> Choices.adventure(CATALOGUE, null, typed, null))
                .hasMessageContaining("cannon, trident, twin-swords");
    }

    @Test
    void aPlayerMayGoWithoutAndIsToldWhenThereIsNothingToTake() {
        AdventureState start = volcano("1").state();

        assertThat(Choices.battle(start, null, "NONE", "none")).isEqualTo(new StartBattle(1, null, null));
        assertThatThrownBy(() -> Choices.battle(start, null, null, "snowball")).hasMessageStartingWith("no-item");
    }

    @Property(seed = "1", tries = 300)
    void noPokemonIsEverGainedOrLostBetweenPokeballAndPlace(@ForAll long seed) {
        Random choices = new Random(seed);
        var game = volcano("s" + seed);
        Set<Pokemon> all = Set.copyOf(everyPokemon(game.state()));

        while (!game.state().isOver()) {
            game.when(
                    game.state().openBattle().isPresent()
                            ? new Attack()
                            : anyBattle(game.state().adventure(), choices));
            assertThat(everyPokemon(game.state()))
                    .containsExactlyInAnyOrderElementsOf(all)
                    .hasSize(3);
        }
    }

    private static StartBattle anyBattle(Adventure adventure, Random choices) {
        Pokemon pokemon =
                adventure.pokeball().get(choices.nextInt(adventure.pokeball().size()));
        int item = choices.nextInt(adventure.bag().size() + 1);
        String weapon = pokemon.weapons().isEmpty() || choices.nextInt(4) == 0
                ? null
                : pokemon.weapons().get(0);
        return new StartBattle(pokemon.id(), weapon, item == 0 ? null : item);
    }

    private static List<Pokemon> everyPokemon(AdventureState state) {
        return Lists.join(state.adventure().pokeball(), state.adventure().wild());
    }

    private static Scenario<AdventureState, AdventureCommand, AdventureEvent> volcano(String seed) {
        return Scenario.of(PokemonRules.V1, seed)
                .given(new StartAdventure(CATALOGUE, "bulbasaur", "cannon", "volcano"));
    }
}
