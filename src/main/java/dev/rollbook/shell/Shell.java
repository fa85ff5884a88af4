package dev.rollbook.shell;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** The three ways of use: one command from the arguments, a script from a pipe, or a person at a prompt. */
@Component
public final class Shell {

    private static final long SILENCE_SECONDS = 2;

    private final Console console;
    private final Surroundings surroundings;
    private final Dispatcher dispatcher;
    private final Keyboard keyboard;
    private final Interruptions interruptions;
    private final ObjectProvider<Welcome> welcome;
    private final ObjectProvider<Completions> completions;
    private final Servers servers;

    Shell(
            Console console,
            Surroundings surroundings,
            Dispatcher dispatcher,
            Keyboard keyboard,
            Interruptions interruptions,
            ObjectProvider<Welcome> welcome,
            ObjectProvider<Completions> completions,
            Servers servers) {
        this.console = console;
        this.surroundings = surroundings;
        this.dispatcher = dispatcher;
        this.keyboard = keyboard;
        this.interruptions = interruptions;
        this.welcome = welcome;
        this.completions = completions;
        this.servers = servers;
    }

    /** Returns the exit code. */
    public int run() {
        if (surroundings.isInteractive()) {
            return converse().value();
        }
        ExitCode code = surroundings.isOneShot() ? dispatcher.runArguments(surroundings.arguments()) : runScript();
        servers.outlastInput();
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
            ExitCode code = dispatcher.runLine(line.get());
            worst = code.value() > worst.value() ? code : worst;
        }
        return interruptions.wasSignalled() ? ExitCode.CANCELLED : worst;
    }

    private ExitCode converse() {
        ExitCode greeting = dispatcher.guarded(welcome.getObject()::greet);
        if (greeting != ExitCode.DONE) {
            return greeting;
        }
        while (!interruptions.isLeaving()) {
            readOrNothing(() -> keyboard.readCommand(welcome.getObject().prompt(), completions.getObject()))
                    .ifPresent(dispatcher::runLine);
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
