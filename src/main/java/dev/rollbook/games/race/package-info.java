/** The car race: its definition, words and views. */
@NullMarked
package dev.rollbook.games.race;

import org.jspecify.annotations.NullMarked;
