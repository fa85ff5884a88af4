/** The battle as a desktop window. It holds no state of the game: every move goes through {@code play}. */
@NullMarked
package dev.rollbook.window;

import org.jspecify.annotations.NullMarked;
