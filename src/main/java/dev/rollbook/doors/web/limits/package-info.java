/** Keeps one client from taking the server from the others. docs/web.md lists the limits. */
@NullMarked
package dev.rollbook.doors.web.limits;

import org.jspecify.annotations.NullMarked;
