/**
 * A second terminal on one data folder. The first process has the H2 store and is the {@code Host}. Any other sends it
 * commands through a socket in that folder, and takes its place when it ends. Start reading at {@code Relay}.
 */
@NullMarked
package dev.rollbook.doors.shell.relay;

import org.jspecify.annotations.NullMarked;
