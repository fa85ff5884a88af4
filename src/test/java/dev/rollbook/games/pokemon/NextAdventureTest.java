package dev.rollbook.games.pokemon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Steps;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.WithStore;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("journal")
class NextAdventureTest extends WithStore {

    @Test
    void thePokeballAndBagGoOnUnderVersionTwoAndAreListedOnce() {
        assertThat(shell.run("adventure", "next").errors())
                .singleElement()
                .asString()
                .contains("not cleared a place");
        long parent = cleared(null);
        int caught = shell.run("my-pokemon", "--json").json().size();

        JsonNode next = shell.run("adventure", "next", "--place", "Ember", "Volcano", "--json")
                .json();

        assertThat(next.get("pokeball")).hasSize(caught);
        assertThat(next.get("items")).hasSizeGreaterThanOrEqualTo(2);
        assertThat(next.get("wild").findValuesAsString("id")).containsExactly("4", "5");
        assertThat(next.at("/events/0/payload/parent/hash").asString())
                .isEqualTo(store.get(Games.class).record(parent).receipt());
        assertThat(shell.run("my-pokemon", "--all", "--json").json().findValuesAsString("game"))
                .filteredOn(game -> Long.parseLong(game) >= parent)
                .hasSize(caught);
        assertThat(List.of(parent, parent + 1))
                .map(game -> store.get(Games.class).header(game).rulesVersion())
                .containsExactly(1, 2);

        store.attackToTheEnd(ash, parent + 1);
        String file = folder.resolve("next.jsonl").toString();
        shell.pipe(
                        "fork last --at 1",
                        "battle attack",
                        "verify --all",
                        "export " + (parent + 1) + " --file " + file,
                        "verify --file " + file)
                .succeeded();
    }

    @Test
    void onlyTheFirstToGoOnFromARankedAdventureIsRanked() {
        cleared(null);
        assertThat(shell.pipe("adventure next --json", "adventure next --json").jsonLines())
                .map(game -> game.get("ranked").asBoolean())
                .containsExactly(true, false);

        cleared("42");
        assertThat(shell.run("adventure", "next", "--json").json().get("origin").asString())
                .isEqualTo("carried-over");
    }

    @Test
    void aStarterIsKnownByItsPlainKoreanName() {
        assertThat(shell.run("adventure", "new", "--starter", "피카츄", "--weapon", "２", "--json")
                        .json()
                        .at("/pokeball/0")
                        .toString())
                .contains("pikachu", "trident");
    }

    @Test
    void theWinningTurnKeepsItsFrameWhenTheNextBattleOpens() {
        long game = store.adventure(ash, "forest", "42").number();
        while (store.attack(ash, game).state().openBattle().isPresent()) {
            assertThat(store.get(Games.class).load(game).state().isOver()).isFalse();
        }
        shell.pipe("battle start", "adventure quit").succeeded();
        var played = store.get(Games.class).load(game).as(PokemonRules.V1);

        var steps = Steps.of(played);

        var winning = steps.get(played.state().step());
        assertThat(winning.state().adventure().pokeball()).hasSize(2);
        assertThat(winning.state().status()).isEqualTo(Status.PLAYING);
        assertThat(winning.version()).isEqualTo(played.versionAtStep(winning.number()));
        assertThat(steps.get(steps.size() - 1).complete()).isFalse();
    }

    /** The forest is cleared 199 times in 200. */
    private long cleared(String seed) {
        var game =
                store.attackToTheEnd(ash, store.adventure(ash, "forest", seed).number());
        return game.state().status() == Status.CLEARED ? game.number() : cleared(seed);
    }
}
