/** A race in which each car is a player. */
@NullMarked
package dev.rollbook.games.derby;

import org.jspecify.annotations.NullMarked;
