/** The JSON that the shell and the API give out. Scripts depend on these field names: add, but never rename. */
@NullMarked
package dev.rollbook.doors.views;

import org.jspecify.annotations.NullMarked;
