/** The string-addition calculator. */
@NullMarked
package dev.rollbook.games.calculator;

import org.jspecify.annotations.NullMarked;
