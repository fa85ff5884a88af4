package dev.rollbook.shell.commands;

import dev.rollbook.journal.Game;
import dev.rollbook.shell.Console;
import dev.rollbook.shell.CurrentPlayer;
import dev.rollbook.shell.GameInShell;
import dev.rollbook.shell.NamedValues;
import dev.rollbook.text.Stories;
import dev.rollbook.views.GameViews;
import dev.rollbook.views.MoveView;
import dev.rollbook.views.Viewer;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Shows the current player what a command did to a game, and what to type next. */
@Component
public final class Moves {

    private final Console console;
    private final Stories stories;
    private final GameViews views;
    private final CurrentPlayer currentPlayer;
    private final ObjectProvider<GameInShell> games;

    Moves(
            Console console,
            Stories stories,
            GameViews views,
            CurrentPlayer currentPlayer,
            ObjectProvider<GameInShell> games) {
        this.console = console;
        this.stories = stories;
        this.views = views;
        this.currentPlayer = currentPlayer;
        this.games = games;
    }

    public void show(Game<?, ?, ?> game) {
        show(game, story(game));
    }

    public void show(Game<?, ?, ?> game, List<String> lines) {
        console.result(console.isJson() ? views.afterCommand(game, viewer()) : Map.of(), lines);
        noteSaved(game);
        hintNext(game);
    }

    /** Shows where a game stands, when nothing has happened. */
    public void showSituation(Game<?, ?, ?> game) {
        showAsItStands(game, situation(game));
        hintNext(game);
    }

    public void showAsItStands(Game<?, ?, ?> game, List<String> lines) {
        console.result(console.isJson() ? views.of(game, viewer()) : Map.of(), lines);
    }

    public List<String> story(Game<?, ?, ?> game) {
        return stories.latest(console.language(), game, seatIn(game));
    }

    public List<String> situation(Game<?, ?, ?> game) {
        return stories.situation(console.language(), game, seatIn(game), game.version());
    }

    /** Looking makes nobody a player. */
    public Viewer viewer() {
        return new Viewer(currentPlayer.find().orElse(null), console.language());
    }

    public int seatIn(Game<?, ?, ?> game) {
        return viewer().seatIn(game);
    }

    public void noteSaved(Game<?, ?, ?> game) {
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

    public void hintNext(Game<?, ?, ?> game) {
        if (!console.showsHints()) {
            return;
        }
        if (game.state().isOver()) {
            console.hint("next.over", game.number());
        }
        games.stream()
                .filter(own -> own.type().equals(game.type()))
                .findFirst()
                .ifPresentOrElse(
                        own -> own.next(game.state())
                                .ifPresent(hint ->
                                        console.hint(hint.code(), hint.details().toArray())),
                        () -> hintMoves(game));
    }

    private void hintMoves(Game<?, ?, ?> game) {
        List<MoveView> open = views.moves(game, viewer());
        if (!open.isEmpty()) {
            console.hint(
                    "next.move",
                    NamedValues.typed(open.get(0).move(), open.get(0).arguments()));
        } else if (!game.state().isOver()) {
            console.hint("next.wait", game.number());
        }
    }
}
