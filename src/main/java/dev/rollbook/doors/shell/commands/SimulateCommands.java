package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.ProgressBars;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.TablePrinter;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.bots.Conformance;
import dev.rollbook.play.bots.OwnBot;
import dev.rollbook.play.bots.RandomBot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Seed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class SimulateCommands implements CommandGroup {

    record Checked(
            String type,
            String seed,
            int games,
            long moves,
            boolean passed,
            @Nullable FaultView fault) {}

    record FaultView(String code, String message, String seed, List<String> moves) {}

    private static final String SYNOPSIS = "simulate <type> --games N [--seed S] [--cars N] [--rounds N] [--csv]";
    private static final String CHECK = "game check <type> [--games N] [--seed S]";
    private static final int MAX_GAMES = 10_000_000;
    private static final int GAMES_CHECKED = 100;
    private static final int MOVES_SHOWN = 60;

    private final ObjectProvider<Simulator> simulator;
    private final ObjectProvider<OwnBot> bots;
    private final Conformance conformance;
    private final GameTypes types;
    private final Console console;
    private final Questions questions;
    private final ProgressBars progress;
    private final TablePrinter tables;

    SimulateCommands(
            ObjectProvider<Simulator> simulator,
            ObjectProvider<OwnBot> bots,
            Conformance conformance,
            GameTypes types,
            Console console,
            Questions questions,
            ProgressBars progress,
            TablePrinter tables) {
        this.simulator = simulator;
        this.bots = bots;
        this.conformance = conformance;
        this.types = types;
        this.console = console;
        this.questions = questions;
        this.progress = progress;
        this.tables = tables;
    }

    @Command(name = "simulate", group = "keep", help = SYNOPSIS)
    @Syntax(subject = Subject.TYPE, csv = true)
    public void simulate(
            @Argument(index = 0) @Nullable String typed,
            @Option(longName = "games", required = true) String games,
            @Option(longName = "seed") @Nullable String seed,
            @Option(longName = "cars") @Nullable String cars,
            @Option(longName = "rounds") @Nullable String rounds) {
        GameDefinition<?, ?, ?> type = types.named(questions.required(typed, "<type>", SYNOPSIS));
        Map<String, String> options = new TreeMap<>();
        Optional.ofNullable(cars).ifPresent(value -> options.put("cars", value));
        Optional.ofNullable(rounds).ifPresent(value -> options.put("rounds", value));
        Optional<OwnBot> own =
                bots.stream().filter(bot -> bot.type().equals(type.type())).findFirst();
        if (own.isEmpty() && !options.isEmpty()) {
            throw new UsageError("usage.simulate");
        }
        Simulator.Result result = simulator
                .getObject()
                .run(
                        own.map(bot -> bot.make(options)).orElseGet(() -> new RandomBot<>(type)),
                        Values.number("--games", games, 1, MAX_GAMES),
                        Seed.chosenOrRandom(seed),
                        progress.start("progress.simulate"));
        console.result(
                result,
                tables.of(
                        own.isPresent() ? type.type() + ".tallies" : "table.tallies",
                        result.tallies(),
                        tally -> List.of(
                                own.map(bot -> bot.describe(tally, console.language()))
                                        .orElseGet(() -> console.text(
                                                "simulate.by." + tally.by(),
                                                console.language().word("status", tally.value()))),
                                tally.games(),
                                tally.wins(),
                                tally.games() == 0 ? "-" : TablePrinter.percent(tally.rate()))));
        console.notice("simulate.done", result.games(), result.events(), result.seed());
    }

    /** Without a seed it always plays the same games, so that a fault can be seen again. */
    @Command(name = "game check", group = "keep", help = CHECK)
    @Syntax(subject = Subject.TYPE)
    public void check(
            @Argument(index = 0) @Nullable String typed,
            @Option(longName = "games") @Nullable String games,
            @Option(longName = "seed") @Nullable String typedSeed) {
        GameDefinition<?, ?, ?> type = types.named(questions.required(typed, "<type>", CHECK));
        String seed =
                Seed.chosenOrRandom(requireNonNullElse(typedSeed, "check")).value();
        Conformance.Result result = conformance.check(
                type,
                Values.number("--games", games, 1, MAX_GAMES, GAMES_CHECKED),
                seed,
                progress.start("progress.simulate"));
        Conformance.Fault fault = result.fault();
        if (fault == null) {
            console.result(
                    new Checked(type.type(), seed, result.games(), result.moves(), true, null),
                    List.of(console.text("check.passed", type.type(), result.games(), result.moves())));
            return;
        }
        FaultView view = new FaultView(
                fault.reason().code(), console.language().text(fault.reason()), fault.seed(), fault.moves());
        console.fail(ExitCode.VERIFICATION_FAILED, view.message());
        List<String> moves = fault.moves().size() > MOVES_SHOWN
                ? Lists.with(fault.moves().subList(0, MOVES_SHOWN), "…")
                : fault.moves();
        console.result(
                new Checked(type.type(), seed, result.games(), result.moves(), false, view),
                Lists.join(
                        List.of(console.text("saved.seed", fault.seed()), console.text("check.moves")),
                        moves.stream().map(move -> "  " + move).toList()));
    }
}
