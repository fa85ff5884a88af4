/** The rules of the duel. */
@NullMarked
package dev.rollbook.games.duel.rules;

import org.jspecify.annotations.NullMarked;
