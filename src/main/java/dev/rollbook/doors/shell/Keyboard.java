package dev.rollbook.doors.shell;

import java.util.Optional;

/** What a command needs of the terminal that it was typed at, which may belong to another process. */
public interface Keyboard {

    /** An answer, or a line of a script. Empty means that the input ended. */
    Optional<String> readLine();

    /** The columns that a table may fill. */
    int width();

    void clearScreen();
}
