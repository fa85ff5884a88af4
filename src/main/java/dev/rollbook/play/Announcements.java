package dev.rollbook.play;

import dev.rollbook.journal.Game;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Tells listeners in this process of each command, once it is on disk, on the thread that gave it. */
@Component
public final class Announcements {

    private static final Logger LOG = LoggerFactory.getLogger(Announcements.class);

    private final List<Consumer<Game<?, ?, ?>>> listeners = new CopyOnWriteArrayList<>();

    /** The listener gets the game as the command left it. Running the result ends the subscription. */
    public Runnable subscribe(Consumer<Game<?, ?, ?>> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void announce(Game<?, ?, ?> game) {
        for (Consumer<Game<?, ?, ?>> listener : listeners) {
            try {
                listener.accept(game);
            } catch (RuntimeException e) {
                // The command is stored, and its giver must hear so.
                LOG.warn("A listener to game {} failed", game.number(), e);
            }
        }
    }
}
