package dev.rollbook.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the process was started with.
 *
 * @param terminal whether a person is at both ends of the streams
 */
public record Surroundings(
        List<String> arguments,
        Map<String, String> environment,
        BufferedReader in,
        PrintWriter out,
        PrintWriter err,
        boolean terminal) {

    /** The streams are UTF-8 whatever the locale, since Korean cannot be written in {@code LC_ALL=C}. */
    public static Surroundings ofProcess(String... arguments) {
        return new Surroundings(
                List.of(arguments),
                System.getenv(),
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), false, UTF_8),
                hasTerminal());
    }

    /** Whether the process ends after the one command in its arguments. */
    public boolean isOneShot() {
        return !arguments.isEmpty();
    }

    /** Whether this is the shell proper, with a prompt. */
    public boolean isInteractive() {
        return terminal && arguments.isEmpty();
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
}
