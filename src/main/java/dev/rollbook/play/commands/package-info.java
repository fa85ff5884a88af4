/** Players, and the one path by which a command is carried out. */
@NullMarked
package dev.rollbook.play.commands;

import org.jspecify.annotations.NullMarked;
