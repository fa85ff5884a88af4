package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.GameArguments;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.doors.shell.Syntax;
import dev.rollbook.doors.shell.Syntax.Subject;
import dev.rollbook.doors.views.MoveView;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Seated;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

/** Plays any game through numbered menus. Every move is stored as it is made, so the dialogue can stop anywhere. */
@Component
public final class GameDialogue implements CommandGroup {

    private static final Duration LOOK_EVERY = Duration.ofMillis(250);

    private final GenericPlay play;
    private final Timekeeper timekeeper;
    private final GameArguments games;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Questions questions;
    private final Interruptions interruptions;
    private final Moves moves;
    private final FieldQuestions fields;

    GameDialogue(
            GenericPlay play,
            Timekeeper timekeeper,
            GameArguments games,
            CurrentPlayer currentPlayer,
            Console console,
            Questions questions,
            Interruptions interruptions,
            Moves moves,
            FieldQuestions fields) {
        this.fields = fields;
        this.play = play;
        this.timekeeper = timekeeper;
        this.games = games;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.questions = questions;
        this.interruptions = interruptions;
        this.moves = moves;
    }

    @Command(name = "game play", group = "play", help = "game play [<game>]")
    @Syntax(subject = Subject.GAME)
    public void play(@Argument(index = 0) @Nullable String typed) {
        Game<?, ?, ?> game = games.load(games.orAtHand(typed));
        Runnable stopKeepingTime = game.state() instanceof Seated ? timekeeper.keepTime() : () -> {};
        try {
            converse(game);
        } finally {
            stopKeepingTime.run();
        }
    }

    private void converse(Game<?, ?, ?> first) {
        Game<?, ?, ?> game = first;
        console.say(moves.situation(game));
        while (!game.state().isOver()) {
            Optional<Game<?, ?, ?>> next = turn(game);
            if (next.isEmpty()) {
                console.notice("game.kept", game.number());
                break;
            }
            console.say(moves.storyAfter(game.version(), next.get()));
            game = next.get();
            moves.noteSaved(game);
        }
        moves.showAsItStands(game, List.of());
    }

    /** The game after the next move, or nothing if the player leaves it for later. */
    private Optional<Game<?, ?, ?>> turn(Game<?, ?, ?> game) {
        List<MoveView> open = moves.open(game);
        if (open.stream().allMatch(MoveView::givesUp) && game.state() instanceof Seated) {
            return Optional.of(awaitOthers(game));
        }
        if (open.isEmpty()) {
            throw new Rejection("game.no-moves", game.number());
        }
        console.say(List.of(""));
        List<Optional<MoveView>> entries =
                Lists.with(open.stream().map(Optional::of).toList(), Optional.empty());

        return questions
                .choose(
                        console.text("menu.move"),
                        entries,
                        entry -> entry.map(MoveView::label).orElseGet(() -> console.text("menu.keep")))
                .map(move -> make(move, game));
    }

    /** If the game has moved on while the menu was open, or a typed value is refused, that is said, and the dialogue goes on from there. */
    private Game<?, ?, ?> make(MoveView move, Game<?, ?, ?> seen) {
        Map<String, Object> arguments = fields.complete(move, Map.of());
        try {
            play.move(currentPlayer.get(), seen.number(), move.move(), arguments, Guard.atVersion(seen.version()));
        } catch (Rejection e) {
            if (!e.isConflict() && move.fields() == null) {
                throw e;
            }
            console.error(console.language().text(e.reason()));
        }
        return games.load(seen.number());
    }

    private Game<?, ?, ?> awaitOthers(Game<?, ?, ?> game) {
        console.hint("game.waiting");
        Game<?, ?, ?> now = games.load(game.number());
        while (now.version() == game.version()) {
            interruptions.pause(LOOK_EVERY);
            now = games.load(game.number());
        }
        return now;
    }
}
