/** The car race. */
@NullMarked
package dev.rollbook.games.race;

import org.jspecify.annotations.NullMarked;
