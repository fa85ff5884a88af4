/** The commands for competitions. */
@NullMarked
package dev.rollbook.games.competition.shell;

import org.jspecify.annotations.NullMarked;
