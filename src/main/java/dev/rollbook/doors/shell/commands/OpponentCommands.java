package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.Cancelled;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.engine.Lists;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.matches.QuickMatches;
import dev.rollbook.play.matches.Rematches;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class OpponentCommands implements CommandGroup {

    private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

    private final Rematches rematches;
    private final QuickMatches quick;
    private final Matches matches;
    private final GameArguments games;
    private final CurrentPlayer currentPlayer;
    private final Questions questions;
    private final Interruptions interruptions;
    private final Console console;
    private final Moves moves;

    OpponentCommands(
            Rematches rematches,
            QuickMatches quick,
            Matches matches,
            GameArguments games,
            CurrentPlayer currentPlayer,
            Questions questions,
            Interruptions interruptions,
            Console console,
            Moves moves) {
        this.rematches = rematches;
        this.quick = quick;
        this.matches = matches;
        this.games = games;
        this.currentPlayer = currentPlayer;
        this.questions = questions;
        this.interruptions = interruptions;
        this.console = console;
        this.moves = moves;
    }

    @Command(name = "match rematch", group = "play", help = "match rematch [<game>]")
    @Syntax(subject = Syntax.Subject.GAME)
    public void rematch(@Argument(index = 0) @Nullable String game) {
        Game<?, ?, ?> again = rematches.ask(currentPlayer.get(), games.orFinishedMatch(game), null, Guard.NONE);
        show(again, "match.challenged");
    }

    /** A person is kept waiting until someone comes. A script is not. */
    @Command(name = "match quick", group = "play", help = "match quick <type>")
    @Syntax(subject = Syntax.Subject.TYPE, needs = "<type>")
    public void quick(@Argument(index = 0) String type) {
        Player player = currentPlayer.get();
        Game<?, ?, ?> game =
                questions.atTerminal() ? quick.ask(player, type, null, null, Guard.NONE) : quick.askOnce(player, type);
        if (questions.atTerminal() && HostedMatch.open(game).isPresent()) {
            console.notice("match.seeking");
            game = awaitOpponent(player, game);
        }
        show(game, "match.seeking-briefly");
    }

    private Game<?, ?, ?> awaitOpponent(Player player, Game<?, ?, ?> first) {
        Game<?, ?, ?> game = first;
        try {
            while (HostedMatch.open(game).isPresent()) {
                interruptions.pause(LOOK_EVERY);
                game = quick.ask(player, game.type(), game.number(), null, Guard.NONE);
            }
            return game;
        } catch (Cancelled e) {
            matches.leave(player, game.number(), null, Guard.NONE);
            throw e;
        }
    }

    private void show(Game<?, ?, ?> asked, String whileOpen) {
        Game<?, ?, ?> game = games.load(asked.number());
        List<String> story = moves.storyAfter(0, game);
        moves.show(
                game,
                0,
                HostedMatch.open(game).isPresent() ? Lists.with(story, console.text(whileOpen, game.number())) : story);
    }
}
