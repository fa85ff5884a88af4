/** The draw's commands. */
@NullMarked
package dev.rollbook.games.draw.shell;

import org.jspecify.annotations.NullMarked;
