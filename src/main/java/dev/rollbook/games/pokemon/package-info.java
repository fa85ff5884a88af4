/** The Pokémon adventure. */
@NullMarked
package dev.rollbook.games.pokemon;

import org.jspecify.annotations.NullMarked;
