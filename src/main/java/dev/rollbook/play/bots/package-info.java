/** Bots that play real, stored games, and the statistics of how they did. */
@NullMarked
package dev.rollbook.play.bots;

import org.jspecify.annotations.NullMarked;
