/** The table that a game of several seats is played at: joining, fair dice, deadlines. Pure, like any rules. */
@NullMarked
package dev.rollbook.play.table;

import org.jspecify.annotations.NullMarked;
