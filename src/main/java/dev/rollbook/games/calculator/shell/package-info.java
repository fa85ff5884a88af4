/** The string calculator's own commands. */
@NullMarked
package dev.rollbook.games.calculator.shell;

import org.jspecify.annotations.NullMarked;
