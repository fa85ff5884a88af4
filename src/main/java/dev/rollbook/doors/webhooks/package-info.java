/** Sends news of games to the operator's programs and to the club's chat. */
@NullMarked
package dev.rollbook.doors.webhooks;

import org.jspecify.annotations.NullMarked;
