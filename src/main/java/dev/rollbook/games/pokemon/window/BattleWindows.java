package dev.rollbook.games.pokemon.window;

import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;

/** The way into this package. It names no AWT class, so an ordinary start loads none. */
@Component
@Scope(BeanDefinition.SCOPE_PROTOTYPE) // Each terminal has a window of its own.
public final class BattleWindows implements AutoCloseable {

    private final Play play;

    private final Explanations explanations;
    private final Games games;
    private @Nullable BattleWindow latest;

    BattleWindows(Play play, Explanations explanations, Games games) {
        this.play = play;

        this.explanations = explanations;
        this.games = games;
    }

    /** Shows one of the player's adventures, in place of any window before. The result completes when it closes. */
    public synchronized CompletableFuture<Void> open(Player player, long game, Language language) {
        if (!Display.answers()) {
            throw new Rejection("window.no-display");
        }
        close();
        latest = new BattleWindow(new ShownAdventure(play, games, explanations, player, game, language));
        return latest.closed();
    }

    @Override
    public synchronized void close() {
        if (latest != null) {
            latest.close();
        }
        latest = null;
    }
}
