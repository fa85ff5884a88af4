package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.dev.GameSource;
import dev.rollbook.doors.dev.Workbench;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Messages;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.bots.Conformance;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.ScratchFolder;
import dev.rollbook.record.store.Settings;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

/** For someone who writes a game. */
@Component
public final class AuthorCommands implements CommandGroup {

    record Started(URI url) {}

    record Packed(String file) {}

    record Checked(
            String type,
            String seed,
            int games,
            long moves,
            boolean passed,
            @Nullable FaultView fault) {}

    record FaultView(
            String code, @Nullable String channel, String message, String seed, int rulesVersion, List<String> moves) {}

    private static final String DEV = "game dev <File.java|folder> [--port N]";
    private static final String CHECK = "game check <type|File.java|folder> [--games N] [--seed S]";
    private static final String PACK = "game pack <File.java|folder> [--into FOLDER]";
    private static final int DEV_PORT = 8090;
    private static final int MAX_GAMES = 10_000_000;

    private final GameTypes types;
    private final Surroundings surroundings;
    private final Console console;
    private final Questions questions;
    private final Interruptions interruptions;

    AuthorCommands(
            GameTypes types,
            Surroundings surroundings,
            Console console,
            Questions questions,
            Interruptions interruptions) {
        this.types = types;
        this.surroundings = surroundings;
        this.console = console;
        this.questions = questions;
        this.interruptions = interruptions;
    }

    /** Unfinished code must not run in the process that has the real store, so a command that compiles has its own. */
    public static boolean needsOwnProcess(List<String> arguments) {
        List<String> words = arguments.stream().dropWhile("--json"::equals).toList();
        String command = String.join(" ", words.subList(0, Math.min(2, words.size())));
        return command.matches("game (dev|pack)") || (command.equals("game check") && namesPath(words));
    }

    private static boolean namesPath(List<String> words) {
        return IntStream.range(2, words.size())
                .anyMatch(i -> isPath(words.get(i))
                        && !words.get(i).startsWith("--")
                        && !words.get(i - 1).equals("--seed"));
    }

    @Command(name = "game dev", group = "write", help = DEV)
    public void dev(@Argument(index = 0) @Nullable String typed, @Option @Nullable String port) {
        try (Workbench bench = new Workbench(
                source(typed, DEV),
                Values.number("--port", port, 0, 65_535, DEV_PORT),
                console.language(),
                reason -> GameSource.explain(reason, console.language())
                        .forEach(line -> console.notice("dev.line", line)))) {
            console.result(
                    new Started(bench.url()),
                    List.of(console.text("dev.up"), bench.url().toString()));
            console.notice("server.running");
            interruptions.awaitStop();
        }
    }

    @Command(name = "game pack", group = "write", help = PACK)
    public void pack(@Argument(index = 0) @Nullable String typed, @Option @Nullable String into) {
        Path jar = source(typed, PACK).pack(path(requireNonNullElse(into, "")));
        console.result(new Packed(jar.toString()), "source.packed", jar);
    }

    /** Without a seed it always plays the same games, so that a fault can be seen again. */
    @Command(name = "game check", group = "write", help = CHECK)
    @Syntax(subject = Syntax.Subject.TYPE, needs = "<type>")
    public void check(
            @Argument(index = 0) String named,
            @Option @Nullable String games,
            @Option(longName = "seed") @Nullable String typedSeed) {
        int count = Values.number("--games", games, 1, MAX_GAMES, Conformance.GAMES);
        String seed = Seed.chosenOrRandom(requireNonNullElse(typedSeed, Conformance.SEED))
                .value();
        if (!isPath(named)) {
            check(types.named(named), count, seed);
            return;
        }
        try (ScratchFolder folder = new ScratchFolder()) {
            source(named, CHECK).pack(folder.path());
            GameTypes own = new GameTypes(List.of(), folder.path());
            own.requireNoProblem();
            own.plugIns().forEach(Messages::addPlugIn);
            check(own.all().get(0), count, seed);
        }
    }

    private void check(GameDefinition<?, ?, ?> game, int games, String seed) {
        Conformance.Result result = Conformance.check(game, games, seed, console.progress("progress.check"));
        Conformance.Fault fault = result.fault();
        List<String> lines = result.lines(console.language());
        FaultView view = fault == null
                ? null
                : new FaultView(
                        fault.reason().code(),
                        fault.channel(),
                        lines.get(0),
                        fault.seed(),
                        fault.version(),
                        fault.moves());
        if (view != null) {
            console.fail(ExitCode.VERIFICATION_FAILED, view.message());
        }
        console.result(
                new Checked(game.type(), seed, result.games(), result.moves(), view == null, view),
                lines.subList(view == null ? 0 : 1, lines.size()));
    }

    private GameSource source(@Nullable String typed, String synopsis) {
        if (!needsOwnProcess(surroundings.arguments())) {
            throw new UsageError("usage.own-process", synopsis);
        }
        return new GameSource(path(questions.required(typed, "<File.java|folder>", synopsis)));
    }

    private static Path path(String typed) {
        try {
            return Settings.expandHome(typed);
        } catch (InvalidPathException e) {
            throw new Rejection("source.missing", Characters.excerpt(typed));
        }
    }

    /** A type has neither a dot nor a slash. */
    private static boolean isPath(String typed) {
        return typed.matches(".*[./\\\\].*");
    }
}
