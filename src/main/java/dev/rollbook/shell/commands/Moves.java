package dev.rollbook.shell.commands;

import dev.rollbook.games.pokemon.AdventureState;
import dev.rollbook.games.race.RaceState;
import dev.rollbook.journal.Game;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.CurrentPlayer;
import dev.rollbook.text.Stories;
import dev.rollbook.views.GameView;
import java.util.List;
import org.springframework.stereotype.Component;

/** Shows what a command did to a game, and what to type next. */
@Component
final class Moves {

    private final Console console;
    private final Stories stories;
    private final CurrentPlayer currentPlayer;

    Moves(Console console, Stories stories, CurrentPlayer currentPlayer) {
        this.console = console;
        this.stories = stories;
        this.currentPlayer = currentPlayer;
    }

    void show(Game<?, ?, ?> game) {
        show(game, story(game));
    }

    void show(Game<?, ?, ?> game, List<String> lines) {
        console.result(GameView.afterCommand(game, currentPlayer.get()), lines);
        noteSaved(game);
        hintNext(game);
    }

    /** Shows where a game stands, when nothing has happened. */
    void showSituation(Game<?, ?, ?> game) {
        console.result(GameView.of(game, currentPlayer.get()), situation(game));
        hintNext(game);
    }

    List<String> story(Game<?, ?, ?> game) {
        return stories.latest(console.language(), game);
    }

    List<String> situation(Game<?, ?, ?> game) {
        return stories.situation(console.language(), game, game.version());
    }

    void noteSaved(Game<?, ?, ?> game) {
        if (game.state().isOver() || game.previousVersion() == 0) {
            console.notice("saved", game.number());
            noteProof(game);
        }
    }

    void noteProof(Game<?, ?, ?> game) {
        if (game.state().isOver()) {
            console.notice("saved.seed", game.stored().seed());
            console.notice("saved.receipt", game.stored().receipt());
        } else {
            console.notice("saved.commitment", game.stored().header().commitment());
        }
    }

    private void hintNext(Game<?, ?, ?> game) {
        if (game.state().isOver()) {
            console.hint("next.over", game.number());
        } else if (game.state() instanceof RaceState race) {
            console.hint("next.rounds", race.track().round(), race.track().rounds());
        } else if (game.state() instanceof AdventureState adventure) {
            console.hint(adventure.openBattle().isPresent() ? "next.attack" : "next.battle");
        }
    }
}
