package dev.rollbook.shell.commands;

import dev.rollbook.games.pokemon.Catalogue;
import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceEntry;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Seed;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.shell.CommandGroup;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.ProgressBars;
import dev.rollbook.shell.Questions;
import dev.rollbook.shell.Tables;
import dev.rollbook.shell.UsageError;
import dev.rollbook.simulation.AdventureBot;
import dev.rollbook.simulation.Bot;
import dev.rollbook.simulation.RaceBot;
import dev.rollbook.simulation.Simulator;
import dev.rollbook.simulation.Tally;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class SimulateCommands implements CommandGroup {

    private static final String SYNOPSIS = "simulate <race|pokemon> --games N [--seed S] [--cars N] [--rounds N]";
    private static final int MAX_GAMES = 10_000_000;

    private final Simulator simulator;
    private final Console console;
    private final Questions questions;
    private final ProgressBars progress;
    private final Tables tables;

    SimulateCommands(Simulator simulator, Console console, Questions questions, ProgressBars progress, Tables tables) {
        this.simulator = simulator;
        this.console = console;
        this.questions = questions;
        this.progress = progress;
        this.tables = tables;
    }

    @Command(name = "simulate", group = "keep", help = SYNOPSIS)
    public void simulate(
            @Argument(index = 0) @Nullable String type,
            @Option(longName = "games", required = true) String games,
            @Option(longName = "seed") @Nullable String seed,
            @Option(longName = "cars") @Nullable String cars,
            @Option(longName = "rounds") @Nullable String rounds) {
        boolean race = Values.oneOf(
                        questions.required(type, "<race|pokemon>", SYNOPSIS),
                        List.of(RaceRules.TYPE, PokemonRules.TYPE))
                .equals(RaceRules.TYPE);
        if (!race && (cars != null || rounds != null)) {
            throw new UsageError("usage.simulate");
        }
        Bot bot = race
                ? new RaceBot(
                        Values.number("--cars", cars, 1, RaceEntry.MAX_CARS, 3),
                        Values.number("--rounds", rounds, 1, RaceEntry.MAX_ROUNDS, 5))
                : new AdventureBot();
        Simulator.Result result = simulator.run(
                bot,
                Values.number("--games", games, 1, MAX_GAMES),
                Seed.chosenOrRandom(seed),
                progress.start("progress.simulate"));
        console.result(
                result,
                tables.of(
                        race ? "table.lanes" : "table.clears",
                        result.tallies(),
                        tally -> List.of(
                                console.text("simulate.by." + tally.by()) + " " + nameOf(tally),
                                tally.games(),
                                tally.wins(),
                                tally.games() == 0 ? "-" : Tables.percent(tally.rate()))));
        console.notice("simulate.done", result.games(), result.events(), result.seed());
    }

    private String nameOf(Tally tally) {
        Catalogue catalogue = CurrentCatalogue.get();
        return Stream.of(catalogue.starters(), catalogue.weapons(), catalogue.places())
                .flatMap(List::stream)
                .filter(entry -> entry.id().equals(tally.value()))
                .map(console.language()::name)
                .findFirst()
                .orElse(tally.value());
    }
}
