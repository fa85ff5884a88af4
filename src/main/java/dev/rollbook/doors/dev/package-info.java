/** {@code game dev}: a game served from its source, with every seat on one page. */
@NullMarked
package dev.rollbook.doors.dev;

import org.jspecify.annotations.NullMarked;
