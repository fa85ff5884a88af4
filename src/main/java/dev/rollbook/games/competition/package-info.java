/** Leagues and cups. A competition is a game whose results each name a match. */
@NullMarked
package dev.rollbook.games.competition;

import org.jspecify.annotations.NullMarked;
