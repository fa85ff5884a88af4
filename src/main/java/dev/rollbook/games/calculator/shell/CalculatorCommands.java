package dev.rollbook.games.calculator.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.ExitCode;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.commands.Moves;
import dev.rollbook.games.calculator.CalculatorTeller;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculationState.Rejected;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class CalculatorCommands implements CommandGroup {

    private final Play play;
    private final CurrentPlayer currentPlayer;
    private final Surroundings surroundings;
    private final Console console;
    private final Questions questions;
    private final Moves moves;

    CalculatorCommands(
            Play play,
            CurrentPlayer currentPlayer,
            Surroundings surroundings,
            Console console,
            Questions questions,
            Moves moves) {
        this.play = play;
        this.currentPlayer = currentPlayer;
        this.surroundings = surroundings;
        this.console = console;
        this.questions = questions;
        this.moves = moves;
    }

    @Command(name = "add", group = "play", help = "add [<text>]")
    public void add(@Argument(index = 0) @Nullable String text) {
        Player player = currentPlayer.get();
        String input = text != null ? text : questions.ask(List.of(console.text("calculator.ask")), typed -> typed);
        Game<CalculationState, ?, ?> game =
                play.start(player, CalculatorRules.LATEST, new Calculate(input), Seed.random(), Guard.NONE);
        if (game.state() instanceof Rejected rejected) {
            String key = CalculatorTeller.refusalKey(rejected.rejection()) + (surroundings.isOneShot() ? ".exit" : "");
            console.refuse(
                    ExitCode.REFUSED,
                    "fault." + rejected.rejection().fault().id(),
                    console.text(key),
                    CalculatorTeller.explanation(console.language(), rejected.rejection()));
            moves.show(game, List.of());
        } else {
            moves.show(game);
        }
    }
}
