/** Playing at a table: invitations, the lobby, bots and the clock. */
@NullMarked
package dev.rollbook.play.matches;

import org.jspecify.annotations.NullMarked;
