package dev.rollbook.games.race.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.doors.shell.commands.Moves;
import dev.rollbook.doors.shell.commands.Values;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Arguments;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class RaceCommands implements CommandGroup {

    private static final String SYNOPSIS = "race [<names> <rounds>] [--seed S] [--step] [--quiet]";

    private final Play play;
    private final CurrentGames currentGames;
    private final RaceHistory history;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Questions questions;
    private final Moves moves;

    RaceCommands(
            Play play,
            CurrentGames currentGames,
            RaceHistory history,
            CurrentPlayer currentPlayer,
            Console console,
            Questions questions,
            Moves moves) {
        this.play = play;
        this.currentGames = currentGames;
        this.history = history;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.questions = questions;
        this.moves = moves;
    }

    @Command(name = "race", group = "play", help = SYNOPSIS)
    public void race(
            @Arguments List<String> words,
            @Option(longName = "seed") @Nullable String typedSeed,
            @Option boolean step,
            @Option boolean quiet) {
        Seed seed = Seed.chosenOrRandom(typedSeed);
        RaceWords given = RaceWords.of(words);
        if (given.names() != null && given.rounds() == null && !questions.atTerminal()) {
            throw new UsageError("usage.synopsis", "<rounds>", SYNOPSIS);
        }
        Player player = currentPlayer.get();
        List<String> names = givenOrAsked(given.names(), "race.ask-names", RaceEntry::names);
        int rounds = givenOrAsked(given.rounds(), "race.ask-rounds", RaceEntry::rounds);
        Game<?, ?, ?> race = play.start(player, RaceRules.LATEST, new StartRace(names, rounds, step), seed, Guard.NONE);
        List<String> story = moves.story(race);
        if (step) {
            console.notice("race.registered", String.join(", ", names), rounds);
        }
        moves.show(race, quiet && !step ? story.subList(story.size() - 1, story.size()) : story);
    }

    @Command(name = "race advance", group = "play", help = "race advance [--rounds N]")
    public void advance(@Option @Nullable String rounds) {
        AdvanceRace command = new AdvanceRace(rounds == null ? 1 : RaceEntry.rounds(rounds));
        Player player = currentPlayer.get();
        long number = currentGames.number(player, RaceRules.TYPE).orElseThrow(() -> new Rejection("race.none"));
        moves.show(play.act(player, RaceRules.LATEST, number, state -> command, Guard.NONE));
    }

    @Command(name = "race history", group = "play", help = "race history [--car NAME] [--limit N] [--csv]")
    @Syntax(phrases = "car", csv = true)
    public void history(@Option @Nullable String car, @Option @Nullable String limit) {
        List<RaceHistory.Race> races = history.of(currentPlayer.get().id(), car, null, Values.limit(limit));
        console.list(
                "table.races",
                races,
                race -> List.of(
                        race.game(),
                        console.time(race.startedAt()),
                        race.round() == race.rounds() ? race.rounds() : race.round() + "/" + race.rounds(),
                        race.winners().isEmpty()
                                ? console.language().word("status", race.status())
                                : String.join(", ", race.winners()),
                        race.carsInWords()));
    }

    private <T> T givenOrAsked(@Nullable String given, String questionKey, Function<String, T> meaning) {
        return given != null ? meaning.apply(given) : questions.ask(List.of(console.text(questionKey)), meaning);
    }
}
