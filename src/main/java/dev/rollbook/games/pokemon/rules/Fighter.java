package dev.rollbook.games.pokemon.rules;

/** A Pokémon in a battle. {@code attack} is its damage before the roll: its own power, its weapon's and the item's. */
public record Fighter(Pokemon pokemon, int attack, int hp, int maxHp) {

    Fighter withHp(int left) {
        return new Fighter(pokemon, attack, left, maxHp);
    }
}
