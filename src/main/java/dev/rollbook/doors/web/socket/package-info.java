/** The WebSocket: one more door to moves and watching, and word of whose turn it is. */
@NullMarked
package dev.rollbook.doors.web.socket;

import org.jspecify.annotations.NullMarked;
