package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.ShellRequest.Kind;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The three ways of use: one command from the arguments, a script from a pipe, or a person at a prompt. */
@PerTerminal
public final class Shell {

    private static final long SILENCE_SECONDS = 2;

    private final Surroundings surroundings;
    private final Console console;
    private final LocalKeyboard keyboard;
    private final Interruptions interruptions;
    private final Session session;

    public Shell(
            Surroundings surroundings,
            Console console,
            LocalKeyboard keyboard,
            Interruptions interruptions,
            Session session) {
        this.surroundings = surroundings;
        this.console = console;
        this.keyboard = keyboard;
        this.interruptions = interruptions;
        this.session = session;
    }

    /** Returns the exit code. */
    public int run() {
        console.noteUnknownLanguage();
        if (surroundings.isInteractive()) {
            return converse().value();
        }
        ExitCode code = surroundings.isOneShot()
                ? session.run(new ShellRequest(Kind.ARGUMENTS, surroundings.arguments()))
                : runScript();
        if (!interruptions.isLeaving()) {
            session.run(ShellRequest.of(Kind.OUTLAST));
        }
        return code.value();
    }

    private ExitCode runScript() {
        ExitCode worst = ExitCode.DONE;
        // An IDE's run console is a pipe too, and there a person would wait for a prompt that never comes.
        Future<?> hint = CompletableFuture.runAsync(
                () -> console.notice("input.silent"),
                CompletableFuture.delayedExecutor(SILENCE_SECONDS, TimeUnit.SECONDS));
        while (!interruptions.isLeaving()) {
            Optional<String> line = readOrNothing(keyboard::readLine);
            hint.cancel(false);
            if (line.isEmpty()) {
                break;
            }
            ExitCode code = session.run(ShellRequest.of(Kind.LINE, line.get()));
            worst = code.value() > worst.value() ? code : worst;
            // The lines that follow are meant for a player whom they would not be stored under.
            if (code != ExitCode.DONE && switchesPlayer(line.get())) {
                console.notice("input.stopped");
                break;
            }
        }
        return interruptions.wasSignalled() ? ExitCode.CANCELLED : worst;
    }

    private static boolean switchesPlayer(String line) {
        return LineSplitter.roughly(line).stream()
                .filter(word -> !word.startsWith("--"))
                .limit(2)
                .collect(joining(" "))
                .equalsIgnoreCase("player use");
    }

    private ExitCode converse() {
        ExitCode greeting = session.run(ShellRequest.of(Kind.GREET));
        if (greeting != ExitCode.DONE) {
            return greeting;
        }
        while (!interruptions.isLeaving()) {
            readOrNothing(() -> keyboard.readCommand(session.prompt(), session))
                    .ifPresent(line -> session.run(ShellRequest.of(Kind.LINE, line)));
        }
        return ExitCode.DONE;
    }

    private static Optional<String> readOrNothing(Supplier<Optional<String>> read) {
        try {
            return read.get();
        } catch (Cancelled e) {
            return Optional.empty();
        }
    }
}
