/** Sends a game's events to those who watch it. */
@NullMarked
package dev.rollbook.doors.web.stream;

import org.jspecify.annotations.NullMarked;
