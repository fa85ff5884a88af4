/** The command line: at a terminal, with arguments, or from a pipe. Input and output only; no rule lives here. */
@NullMarked
package dev.rollbook.doors.shell;

import org.jspecify.annotations.NullMarked;
