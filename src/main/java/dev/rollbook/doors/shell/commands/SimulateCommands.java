package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.text.Percent;
import dev.rollbook.engine.GameDefinition;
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

    private static final int MAX_GAMES = 10_000_000;

    private final Simulator simulator;
    private final ObjectProvider<OwnBot> bots;
    private final GameTypes types;
    private final Console console;

    SimulateCommands(Simulator simulator, ObjectProvider<OwnBot> bots, GameTypes types, Console console) {
        this.simulator = simulator;
        this.bots = bots;
        this.types = types;
        this.console = console;
    }

    @Command(
            name = "simulate",
            group = "keep",
            help = "simulate <type> --games N [--seed S] [--cars N] [--rounds N] [--csv]")
    @Syntax(subject = Subject.TYPE, csv = true, needs = "<type>")
    public void simulate(
            @Argument(index = 0) String typed,
            @Option(required = true) String games,
            @Option @Nullable String seed,
            @Option @Nullable String cars,
            @Option @Nullable String rounds) {
        GameDefinition<?, ?, ?> type = types.named(typed);
        Map<String, String> options = new TreeMap<>();
        Optional.ofNullable(cars).ifPresent(value -> options.put("cars", value));
        Optional.ofNullable(rounds).ifPresent(value -> options.put("rounds", value));
        Optional<OwnBot> own =
                bots.stream().filter(bot -> bot.type().equals(type.type())).findFirst();
        if (own.isEmpty() && !options.isEmpty()) {
            throw new UsageError("usage.simulate");
        }
        Simulator.Result result = simulator.run(
                own.map(bot -> bot.make(options)).orElseGet(() -> new RandomBot<>(type)),
                Values.number("--games", games, 1, MAX_GAMES),
                Seed.chosenOrRandom(seed),
                console.progress("progress.simulate"));
        console.result(
                result,
                console.table(
                        own.isPresent() ? type.type() + ".tallies" : "table.tallies",
                        result.tallies(),
                        tally -> List.of(
                                console.text(
                                        "simulate.by." + tally.by(),
                                        own.map(bot -> bot.nameOf(tally.value(), console.language()))
                                                .orElseGet(
                                                        () -> console.language().word("status", tally.value()))),
                                tally.games(),
                                tally.wins(),
                                tally.games() == 0 ? "-" : new Percent(tally.rate()))));
        console.notice("simulate.done", result.games(), result.events(), result.seed());
    }
}
