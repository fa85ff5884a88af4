/** The games that a process can run, built in or plugged in. */
@NullMarked
package dev.rollbook.play.types;

import org.jspecify.annotations.NullMarked;
