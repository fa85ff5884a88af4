package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.ForkPoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface AdventureCommand {

    /** The three choices are catalogue ids. */
    record StartAdventure(Catalogue catalogue, String starter, String weapon, String place)
            implements AdventureCommand {}

    /** The Pokémon and the item are given by their identities, the weapon by its catalogue id. */
    record StartBattle(
            int pokemon, @Nullable String weapon, @Nullable Integer item) implements AdventureCommand {}

    /** Plays one turn. If no battle is open, it opens one with the first Pokémon, weapon and item. */
    record Attack() implements AdventureCommand {}

    record QuitAdventure() implements AdventureCommand {}

    record ForkAdventure(
            ForkPoint parent, Adventure adventure, @Nullable Battle battle) implements AdventureCommand {}

    /** Since version 2: sets out with what a cleared adventure ended with. */
    record ContinueAdventure(
            ForkPoint parent, Catalogue catalogue, String place, List<Pokemon> pokeball, List<Item> bag)
            implements AdventureCommand {}
}
