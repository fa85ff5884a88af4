package dev.rollbook.doors.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the process was started with.
 *
 * @param terminal whether a person is at both ends of the streams
 * @param piped whether standard output goes to a reader that may leave early, such as {@code head}
 */
public record Surroundings(
        List<String> arguments,
        Map<String, String> environment,
        BufferedReader in,
        PrintWriter out,
        PrintWriter err,
        boolean terminal,
        boolean piped) {

    private static final List<String> PROMPT_ANYWAY = List.of("shell");

    /** The streams are UTF-8 whatever the locale, since Korean cannot be written in {@code LC_ALL=C}. */
    public static Surroundings ofProcess(String... arguments) {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Surroundings(
                List.of(arguments),
                System.getenv(),
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                new PrintWriter(out, false, UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8),
                hasTerminal(),
                isPipe(out));
    }

    /** Whether the process ends after the one command in its arguments. */
    public boolean isOneShot() {
        return !arguments.isEmpty() && !isInteractive();
    }

    /** Whether this is the shell proper, with a prompt. */
    public boolean isInteractive() {
        return (terminal && arguments.isEmpty()) || arguments.equals(PROMPT_ANYWAY);
    }

    /** Whether a person reads and answers: at a terminal, or at a prompt that they asked for in an IDE's console. */
    public boolean hasPerson() {
        return terminal || isInteractive();
    }

    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
    }

    @SuppressWarnings("SystemConsoleNull") // The property restores the null.
    private static boolean hasTerminal() {
        // Java 22 to 24 would otherwise give a console to redirected streams too.
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }

    /** A failed write names its cause only in the system's language. A pipe is known by having no position. */
    private static boolean isPipe(FileOutputStream out) {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }
}
