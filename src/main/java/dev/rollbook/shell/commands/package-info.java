/** The Spring Shell commands. Each reads its options, calls the application and prints the result. */
@NullMarked
package dev.rollbook.shell.commands;

import org.jspecify.annotations.NullMarked;
