package dev.rollbook.doors.shell;

import dev.rollbook.engine.Failure;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.play.types.GameTypes;
import java.util.List;
import org.jline.reader.Candidate;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;

/** Runs commands in this process. What only a prompt needs is not built for a script. */
@PerTerminal
final class LocalSession implements Session, AutoCloseable {

    private final Dispatcher dispatcher;
    private final ObjectProvider<Welcome> welcome;
    private final ObjectProvider<Completions> completions;
    private final Servers servers;
    private final GameTypes types;
    private final Console console;
    private final ObjectProvider<Timekeeper> timekeeper;
    private boolean begun;
    private @Nullable Runnable stopKeepingTime;

    LocalSession(
            Dispatcher dispatcher,
            ObjectProvider<Welcome> welcome,
            ObjectProvider<Completions> completions,
            Servers servers,
            GameTypes types,
            Console console,
            ObjectProvider<Timekeeper> timekeeper) {
        this.dispatcher = dispatcher;
        this.welcome = welcome;
        this.completions = completions;
        this.servers = servers;
        this.types = types;
        this.console = console;
        this.timekeeper = timekeeper;
    }

    @Override
    public ExitCode run(ShellRequest request) {
        if (!begun) {
            begun = true;
            types.problems().forEach(console::notice);
        }
        return switch (request.kind()) {
            case GREET -> dispatcher.guarded(welcome.getObject()::greet);
            case ARGUMENTS -> dispatcher.runArguments(request.typed());
            case LINE -> dispatcher.runLine(request.typed().get(0));
            case OUTLAST -> servers.outlastInput();
        };
    }

    @Override
    public String prompt() {
        // While a person is at the prompt, a match's deadline passes without anyone's command.
        if (stopKeepingTime == null) {
            stopKeepingTime = timekeeper.getObject().keepTime();
        }
        return welcome.getObject().prompt();
    }

    @Override
    public List<Candidate> complete(List<String> before, String word) {
        try {
            return completions.getObject().after(before, word);
        } catch (Failure e) {
            // Nothing can be suggested from a store that does not open, and the command will say why.
            return List.of();
        }
    }

    @Override
    public void close() {
        if (stopKeepingTime != null) {
            stopKeepingTime.run();
        }
    }
}
