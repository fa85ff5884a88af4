/** The Pokémon adventure: its definition, words and views. */
@NullMarked
package dev.rollbook.games.pokemon;

import org.jspecify.annotations.NullMarked;
