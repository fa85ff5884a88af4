/** The car race's own commands. */
@NullMarked
package dev.rollbook.games.race.shell;

import org.jspecify.annotations.NullMarked;
