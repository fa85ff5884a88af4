package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.Lists;
import java.util.List;

/**
 * What an adventure owns.
 *
 * @param wild the Pokémon in the place; the first is the next opponent
 * @param battles the battles that have ended
 * @param turns the turns played, through all battles
 */
public record Adventure(
        Catalogue catalogue,
        String place,
        List<Pokemon> pokeball,
        List<Pokemon> wild,
        List<Item> bag,
        int battles,
        int turns) {

    Adventure afterTurn() {
        return new Adventure(catalogue, place, pokeball, wild, bag, battles, turns + 1);
    }

    Adventure afterCatching(Pokemon caught) {
        return afterBattle(Lists.with(pokeball, caught), Lists.without(wild, caught));
    }

    Adventure afterLosing(Pokemon lost) {
        return afterBattle(Lists.without(pokeball, lost), Lists.with(wild, lost));
    }

    Adventure withItem(Item item) {
        return new Adventure(catalogue, place, pokeball, wild, Lists.with(bag, item), battles, turns);
    }

    private Adventure afterBattle(List<Pokemon> newPokeball, List<Pokemon> newWild) {
        return new Adventure(catalogue, place, newPokeball, newWild, bag, battles + 1, turns);
    }
}
