/** The Spring Shell commands. Each reads its options, calls the application and prints the result. */
@NullMarked
package dev.rollbook.doors.shell.commands;

import org.jspecify.annotations.NullMarked;
