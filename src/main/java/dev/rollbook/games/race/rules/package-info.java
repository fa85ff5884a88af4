/** The car race. */
@NullMarked
package dev.rollbook.games.race.rules;

import org.jspecify.annotations.NullMarked;
