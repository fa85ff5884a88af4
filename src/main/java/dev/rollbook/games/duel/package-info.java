/** Two players and hidden moves. */
@NullMarked
package dev.rollbook.games.duel;

import org.jspecify.annotations.NullMarked;
