package dev.rollbook.games.pokemon.shell;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.commands.Moves;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.window.BattleWindows;
import dev.rollbook.games.pokemon.window.Display;
import dev.rollbook.record.journal.Game;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class WindowCommands implements CommandGroup, AutoCloseable {

    private static final Duration LOOK_EVERY = Duration.ofMillis(100);

    private final BattleWindows windows;
    private final Adventures adventures;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Moves moves;
    private final Interruptions interruptions;
    private final Surroundings surroundings;

    WindowCommands(
            BattleWindows windows,
            Adventures adventures,
            CurrentPlayer currentPlayer,
            Console console,
            Moves moves,
            Interruptions interruptions,
            Surroundings surroundings) {
        this.windows = windows;
        this.adventures = adventures;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.moves = moves;
        this.interruptions = interruptions;
        this.surroundings = surroundings;
    }

    /** At the prompt the window opens beside the shell. Elsewhere the command lasts as long as the window. */
    @Command(name = "battle window", group = "play", help = "battle window")
    @SuppressWarnings("FutureReturnValueIgnored") // The prompt does not wait for the window.
    public void open() {
        Game<AdventureState, ?, ?> game = adventures.current();
        if (!surroundings.sharesDisplay()) {
            throw new Rejection("relay.other-display");
        }
        if (surroundings.isInteractive()) {
            windows.open(currentPlayer.get(), game.number(), language());
            moves.showAsItStands(game, List.of(console.text("window.beside")));
        } else {
            moves.showSituation(playInWindow(game));
        }
    }

    /** A window ends with the terminal that opened it. */
    @Override
    public void close() {
        windows.close();
    }

    /** Only a person is offered the window, so a script's menus are the same with a display and without. */
    boolean canOffer() {
        return surroundings.terminal() && surroundings.sharesDisplay() && Display.answers();
    }

    /** Waits for the window to close, and returns the game as it was left. */
    Game<AdventureState, ?, ?> playInWindow(Game<AdventureState, ?, ?> game) {
        try (windows) {
            Future<Void> closed = windows.open(currentPlayer.get(), game.number(), language());
            console.notice("window.waiting");
            while (!closed.isDone()) {
                interruptions.pause(LOOK_EVERY);
            }
        }
        Game<AdventureState, ?, ?> left = adventures.load(game.number());
        if (left.state().isOver()) {
            moves.noteSaved(left);
        }
        return left;
    }

    /** A window cannot fall back on the terminal's fonts, and would draw Korean as boxes. */
    private Language language() {
        if (Display.answers() && !Display.hasFontFor(console.text("window.attack"))) {
            console.notice("window.no-font");
            return Language.EN;
        }
        return console.language();
    }
}
