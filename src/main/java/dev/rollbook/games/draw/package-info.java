/** A prize draw from a list of names, decided by public randomness. */
@NullMarked
package dev.rollbook.games.draw;

import org.jspecify.annotations.NullMarked;
