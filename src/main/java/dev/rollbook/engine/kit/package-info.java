/** Tests a game's rules with no database and no test framework. */
@NullMarked
package dev.rollbook.engine.kit;

import org.jspecify.annotations.NullMarked;
