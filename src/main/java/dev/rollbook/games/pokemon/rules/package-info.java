/** The Pokémon adventure. */
@NullMarked
package dev.rollbook.games.pokemon.rules;

import org.jspecify.annotations.NullMarked;
