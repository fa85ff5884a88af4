/** H2's own web console on the live database: read-only, on loopback, and behind a secret link. */
@NullMarked
package dev.rollbook.doors.h2console;

import org.jspecify.annotations.NullMarked;
