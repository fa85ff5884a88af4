/** Playing at a table: invitations, the lobby, bots and the clock. */
@NullMarked
package dev.rollbook.matches;

import org.jspecify.annotations.NullMarked;
