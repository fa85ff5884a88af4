/** The Pokémon adventure's own commands. */
@NullMarked
package dev.rollbook.games.pokemon.shell;

import org.jspecify.annotations.NullMarked;
