/** The operator's console and the API behind it. */
@NullMarked
package dev.rollbook.doors.web.admin;

import org.jspecify.annotations.NullMarked;
