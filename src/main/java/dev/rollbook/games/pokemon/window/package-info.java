/** The battle as a desktop window. It holds no state of the game: every move goes through {@code play}. */
@NullMarked
package dev.rollbook.games.pokemon.window;

import org.jspecify.annotations.NullMarked;
