/** The rules of the derby. */
@NullMarked
package dev.rollbook.games.derby.rules;

import org.jspecify.annotations.NullMarked;
