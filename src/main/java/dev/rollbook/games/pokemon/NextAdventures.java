package dev.rollbook.games.pokemon;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.Adventure;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import dev.rollbook.games.pokemon.rules.AdventureCommand.ContinueAdventure;
import dev.rollbook.games.pokemon.rules.AdventureEvent;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.CarryOverRules;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets out for another place with the Pokéball and the bag of a cleared adventure. */
@Component
public final class NextAdventures {

    private final Forks forks;
    private final GameLists lists;

    NextAdventures(Forks forks, GameLists lists) {
        this.forks = forks;
        this.lists = lists;
    }

    /** The player's latest adventure, provided that it was cleared. */
    public Optional<Long> justCleared(Player player) {
        return lists.latest(GameFilter.of(player.id(), PokemonRules.TYPE))
                .filter(game -> game.status().equals(Status.CLEARED.id()))
                .map(ListedGame::game);
    }

    /** With no place given, it goes to the one that follows the parent's in its catalogue. */
    public Game<AdventureState, AdventureCommand, AdventureEvent> start(
            Player player, long parent, @Nullable String place, Guard guard) {
        return forks.sequel(player, parent, CarryOverRules.V2, guard, (state, point) -> {
            if (state.status() != Status.CLEARED) {
                throw Rejection.conflict("adventure.not-cleared", parent);
            }
            Adventure done = state.adventure();
            List<Catalogue.Place> others = otherPlaces(done);
            return new ContinueAdventure(
                    point,
                    done.catalogue(),
                    Choices.pick("place", place, others).id(),
                    done.pokeball(),
                    done.bag());
        });
    }

    /** Every place but the adventure's own, starting with the one after it. */
    public static List<Catalogue.Place> otherPlaces(Adventure adventure) {
        List<Catalogue.Place> places = adventure.catalogue().places();
        int here = places.indexOf(adventure.catalogue().place(adventure.place()));
        return Lists.join(places.subList(here + 1, places.size()), places.subList(0, here));
    }
}
