package dev.rollbook.games.pokemon.window;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.rules.AdventureCommand;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins a frame to its game. One worker makes the moves, and looks for those made in the shell or on the web. */
final class BattleWindow {

    private static final Logger LOG = LoggerFactory.getLogger(BattleWindow.class);
    private static final long LOOK_EVERY_MILLIS = 400;

    private final ShownAdventure adventure;
    private final BattleFrame frame;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor();
    private boolean lookFailed;

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures, and ends with the worker.
    BattleWindow(ShownAdventure adventure) {
        this.adventure = adventure;
        Scene first = adventure.look();
        this.frame = CompletableFuture.supplyAsync(() -> show(first), SwingUtilities::invokeLater)
                .join();
        worker.scheduleWithFixedDelay(this::look, LOOK_EVERY_MILLIS, LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS);
    }

    CompletableFuture<Void> closed() {
        return closed;
    }

    /** A move that was clicked is still made: the worker is never interrupted. */
    synchronized void close() {
        if (!worker.isShutdown()) {
            worker.execute(() -> closed.complete(null));
            worker.shutdown();
            SwingUtilities.invokeLater(frame::dispose);
        }
    }

    private BattleFrame show(Scene first) {
        Theme.install();
        BattleFrame made = new BattleFrame(adventure.language(), adventure.game(), this::move, this::close);
        made.display(first);
        made.setVisible(true);
        return made;
    }

    private synchronized void move(Scene seen, AdventureCommand command) {
        if (!worker.isShutdown()) {
            worker.execute(() -> {
                try {
                    adventure.move(seen, command);
                    SwingUtilities.invokeLater(frame::clearWarning);
                } catch (RuntimeException e) {
                    warn(e);
                }
                look();
            });
        }
    }

    private void look() {
        try {
            Scene scene = adventure.look();
            SwingUtilities.invokeLater(() -> frame.display(scene));
            if (lookFailed) {
                SwingUtilities.invokeLater(frame::clearWarning);
            }
            lookFailed = false;
        } catch (RuntimeException e) {
            if (!lookFailed) {
                warn(e);
            }
            lookFailed = true;
        }
    }

    private void warn(RuntimeException e) {
        // A click on a scene that has passed needs no words: the newer scene is about to appear.
        if (!(e instanceof Rejection refusal && refusal.reason().code().equals("game.stale"))) {
            LOG.warn("The battle window failed", e);
            String warning = adventure.explain(e);
            SwingUtilities.invokeLater(() -> frame.warn(warning));
        }
    }
}
