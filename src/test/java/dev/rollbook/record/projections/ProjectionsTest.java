package dev.rollbook.record.projections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.pokemon.HeldPokemon;
import dev.rollbook.games.pokemon.PokemonGame;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.RaceGame;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.WithStore;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class ProjectionsTest extends WithStore {

    @Test
    void playersNeverSeeEachOthersPokeball() {
        Player misty = store.player("misty");
        store.attackToTheEnd(ash, store.adventure(ash, "volcano", "1").number());
        store.adventure(misty, "forest", null);
        Belongings belongings = store.get(Belongings.class);

        assertThat(belongings.everGained(HeldPokemon.TABLE, ash))
                .extracting(HeldPokemon::kind)
                .containsExactly("bulbasaur", "charmander-villain", "charizard-villain");
        assertThat(belongings.everGained(HeldItem.TABLE, ash))
                .extracting(HeldItem::kind)
                .containsExactly("bright-powder", "snowball");
        assertThat(belongings.everGained(HeldPokemon.TABLE, misty))
                .extracting(HeldPokemon::kind)
                .containsExactly("bulbasaur");
        assertThat(belongings.everGained(HeldItem.TABLE, misty)).isEmpty();
    }

    @Test
    void aRowThatTheDatabaseRefusesHoldsUpNoOtherGame() {
        store.sql("ALTER TABLE race_cars ADD CONSTRAINT fussy CHECK (name <> 'odd')");
        store.race(ash, "a,b", 1, null);
        store.race(ash, "a,odd", 1, null);
        store.race(ash, "a,c", 1, null);

        assertThat(store.count("game_summaries WHERE game_id IN (1, 3)")).isEqualTo(2);
        assertThat(store.count("backlog")).isZero();
        assertThat(store.verifyAll().failed()).isEqualTo(1);

        store.sql("ALTER TABLE race_cars DROP CONSTRAINT fussy");
        store.get(Rebuilder.class).rebuild(Meter.SILENT);
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    @Test
    void raceHistoryIsThePlayersOwnNewestFirst() {
        store.race(ash, "pobi,woni,jun", 2, "42");
        store.race(store.player("misty"), "pobi", 1, null);
        store.advance(ash, store.steppedRace(ash, "kim,lee", 3, "7").number(), 2);
        RaceHistory history = store.get(RaceHistory.class);

        List<RaceHistory.Race> races = history.of(ash.id(), null, null, 10);

        assertThat(races).extracting(RaceHistory.Race::game).containsExactly(3L, 1L);
        assertThat(races.get(0).cars()).containsExactly(new RaceHistory.Car("kim", 2), new RaceHistory.Car("lee", 1));
        assertThat(races).extracting(RaceHistory.Race::winners).containsExactly(List.of(), List.of("jun"));
        assertThat(history.of(ash.id(), " pobi ", null, 10))
                .extracting(RaceHistory.Race::game)
                .containsExactly(1L);
    }

    @Test
    void carsRankByWinsThenWinRateAndATieIsAWinForEach() {
        rankedRace("pobi,woni,jun", 2, "42");
        rankedRace("woni,x", 1, "0");
        rankedRace("jun,y", 3, "7");
        store.race(ash, "y", 1, "chosen, so unranked");
        store.steppedRace(ash, "unfin", 1, null);

        assertThat(store.get(Standings.class).of("race", Period.ALWAYS, 10, 0))
                .containsExactly(
                        new RaceGame.RankedCar(1, "ash", "jun", 2, 2, 1.0),
                        new RaceGame.RankedCar(2, "ash", "x", 1, 1, 1.0),
                        new RaceGame.RankedCar(3, "ash", "woni", 1, 2, 0.5),
                        new RaceGame.RankedCar(4, "ash", "pobi", 0, 1, 0),
                        new RaceGame.RankedCar(4, "ash", "y", 0, 1, 0));
    }

    @Test
    void playersRankByClearsThenFewestTurns() {
        rankedAdventure(ash, "2");
        rankedAdventure(store.player("misty"), "1");
        rankedAdventure(store.player("misty"), "6");
        rankedAdventure(store.player("brock"), "0");

        assertThat(store.get(Standings.class).of("pokemon", Period.ALWAYS, 10, 0))
                .containsExactly(
                        new PokemonGame.RankedTrainer(1, "misty", 1, 6, 2),
                        new PokemonGame.RankedTrainer(2, "ash", 1, 13, 1),
                        new PokemonGame.RankedTrainer(3, "brock", 0, 0, 1));
    }

    @Test
    void listsFilterAndPage() {
        store.race(ash, "a", 1, null);
        store.add(store.player("misty"), "1");
        store.steppedRace(ash, "a", 2, null);
        store.add(ash, "2");

        assertThat(listed(GameFilter.of(null, null), 2, 1)).containsExactly(3L, 2L);
        assertThat(listed(GameFilter.of(ash.id(), null), 9, 0)).containsExactly(4L, 3L, 1L);
        assertThat(listed(GameFilter.of(null, "calculator"), 9, 0)).containsExactly(4L, 2L);
        assertThat(listed(new GameFilter(ash.id(), "race", Status.FINISHED, null), 9, 0))
                .containsExactly(1L);
        assertThat(listed(new GameFilter(null, null, null, 3L), 9, 0)).containsExactly(2L, 1L);
    }

    private List<Long> listed(GameFilter filter, int limit, int skip) {
        return store.get(GameLists.class).list(filter, limit, skip).stream()
                .map(ListedGame::game)
                .toList();
    }

    private void rankedRace(String names, int rounds, String seed) {
        StartRace race = new StartRace(RaceEntry.names(names), rounds, false);
        store.get(Play.class).start(ash, RaceRules.LATEST, race, new Seed(seed, Origin.PLAYED), Guard.NONE);
    }

    private void rankedAdventure(Player player, String seed) {
        var start = Choices.adventure(CurrentCatalogue.get(), "bulbasaur", "cannon", "volcano");
        var game =
                store.get(Play.class).start(player, PokemonRules.V1, start, new Seed(seed, Origin.PLAYED), Guard.NONE);
        store.attackToTheEnd(player, game.number());
    }
}
