package dev.rollbook.doors.shell;

import java.util.List;

/** Work that a terminal asks of its {@link Session}. */
public record ShellRequest(Kind kind, List<String> typed) {

    public enum Kind {
        GREET,
        /** The command in the process's arguments. */
        ARGUMENTS,
        /** A command as one line. */
        LINE,
        /** Waits for Ctrl-C, if a command left a server running. */
        OUTLAST
    }

    static ShellRequest of(Kind kind, String... typed) {
        return new ShellRequest(kind, List.of(typed));
    }

    /** Whether it may store something, and so must not be done twice. */
    public boolean isCommand() {
        return kind == Kind.ARGUMENTS || kind == Kind.LINE;
    }

    /** Whatever the quotes. */
    public List<String> words() {
        return kind == Kind.LINE ? LineSplitter.roughly(typed.get(0)) : typed;
    }
}
