/** The pure rules of a draw. docs/draws.md states their hashes for outsiders. */
@NullMarked
package dev.rollbook.games.draw.rules;

import org.jspecify.annotations.NullMarked;
