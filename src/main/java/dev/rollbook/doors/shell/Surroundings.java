package dev.rollbook.doors.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.text.Language;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a terminal's process was started with. A command may run in another process, whose own do not count.
 *
 * @param terminal whether a person is at both ends of the streams
 * @param piped whether standard output goes to a reader that may leave early, such as {@code head}
 */
public record Surroundings(
        List<String> arguments,
        Map<String, String> environment,
        String directory,
        ZoneId zone,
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
                System.getProperty("user.dir"),
                ZoneId.systemDefault(),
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

    /** {@code ROLLBOOK_LANG} comes before what the user saved, and the system's locale after it. */
    Language language(Optional<String> saved) {
        Optional<String> locale =
                variable("LC_ALL").or(() -> variable("LC_MESSAGES")).or(() -> variable("LANG"));
        return Stream.of(
                        variable("ROLLBOOK_LANG"),
                        saved,
                        locale,
                        Optional.of(Locale.getDefault().getLanguage()))
                .flatMap(tag -> tag.flatMap(Language::of).stream())
                .findFirst()
                .orElse(Language.EN);
    }

    /** Whether a window that this process opens would appear where the terminal is. */
    public boolean sharesDisplay() {
        return Objects.equals(environment.get("DISPLAY"), System.getenv("DISPLAY"));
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
