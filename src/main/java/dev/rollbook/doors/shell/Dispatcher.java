package dev.rollbook.doors.shell;

import dev.rollbook.doors.dev.GameSource;
import dev.rollbook.doors.text.Explanations;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.Settings;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.shell.core.InputReader;
import org.springframework.shell.core.command.CommandContext;
import org.springframework.shell.core.command.CommandExecutionException;
import org.springframework.shell.core.command.CommandExecutor;
import org.springframework.shell.core.command.CommandRegistry;
import org.springframework.shell.core.command.ParsedInput;

/** Runs one command, and turns whatever goes wrong into one message and an exit code. */
@PerTerminal
final class Dispatcher {

    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Commands commands;
    private final LineParser parser;
    private final Console console;
    private final Explanations explanations;
    private final Interruptions interruptions;
    private final Surroundings surroundings;
    private final Settings settings;

    Dispatcher(
            Commands commands,
            LineParser parser,
            Console console,
            Explanations explanations,
            Interruptions interruptions,
            Surroundings surroundings,
            Settings settings) {
        this.commands = commands;
        this.parser = parser;
        this.console = console;
        this.explanations = explanations;
        this.interruptions = interruptions;
        this.surroundings = surroundings;
        this.settings = settings;
    }

    ExitCode runArguments(List<String> arguments) {
        return guarded(() -> {
            console.chooseFormat(arguments);
            execute(LineSplitter.ofArguments(arguments));
        });
    }

    /** A blank line or a comment does nothing. */
    ExitCode runLine(String line) {
        String text = Characters.strip(line);
        if (text.isEmpty() || text.startsWith("#")) {
            return ExitCode.DONE;
        }
        return guarded(() -> {
            console.chooseFormat(LineSplitter.roughly(line));
            execute(parser.split(line));
        });
    }

    ExitCode guarded(Runnable work) {
        console.beginCommand();
        interruptions.beginCommand();
        try {
            work.run();
            if (surroundings.out().checkError() && !surroundings.piped()) {
                interruptions.leave();
                throw new Rejection("output.failed");
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            report(unwrapped(e));
        }
        console.clearProgress();
        return console.outcome();
    }

    private void execute(List<LineSplitter.Word> words) {
        console.useJson(LineParser.hasFlag(words, "--json"));
        ParsedInput input = parser.parse(words);
        console.useCsv(LineParser.hasFlag(words, "--csv"));
        CommandRegistry registry = commands.registryWith(input.commandName());
        new CommandExecutor(registry)
                .execute(new CommandContext(input, registry, surroundings.out(), new InputReader() {}));
    }

    private void report(Throwable thrown) {
        if (thrown instanceof Cancelled && console.isPipeClosed()) {
            return;
        }
        if (thrown instanceof ExitTyped) {
            console.notice("left");
        } else if (thrown instanceof Failure failure) {
            String[] more = GameSource.compilerLines(failure.reason()).toArray(String[]::new);
            console.refuse(failure, explanations.of(console.language(), failure), more);
        } else {
            LOG.error("A command failed", thrown);
            console.refuse(
                    ExitCode.REFUSED,
                    "internal",
                    console.text("internal", thrown, settings.home().resolve("rollbook.log")));
        }
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean wrapper = thrown instanceof CommandExecutionException || thrown instanceof InvocationTargetException;
        return wrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }
}
