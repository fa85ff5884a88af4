/** The pure rules of a league and of a knockout. */
@NullMarked
package dev.rollbook.games.competition.rules;

import org.jspecify.annotations.NullMarked;
