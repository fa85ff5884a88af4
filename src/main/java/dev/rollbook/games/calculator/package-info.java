/** The string calculator: its definition, words and views. */
@NullMarked
package dev.rollbook.games.calculator;

import org.jspecify.annotations.NullMarked;
