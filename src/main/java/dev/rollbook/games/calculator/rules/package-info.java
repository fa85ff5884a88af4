/** The string-addition calculator. */
@NullMarked
package dev.rollbook.games.calculator.rules;

import org.jspecify.annotations.NullMarked;
