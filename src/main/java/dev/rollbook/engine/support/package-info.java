/** What Rollbook and the test kit do with a game's definition. A game itself needs none of it. */
@NullMarked
package dev.rollbook.engine.support;

import org.jspecify.annotations.NullMarked;
