/** A race in which each car is a player: a prize draw, or a round of a league. */
@NullMarked
package dev.rollbook.games.derby;

import org.jspecify.annotations.NullMarked;
