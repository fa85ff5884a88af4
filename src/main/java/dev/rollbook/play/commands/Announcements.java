package dev.rollbook.play.commands;

import dev.rollbook.record.journal.Game;
import dev.rollbook.record.store.Notifications;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.Store;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Tells listeners in this process of each command, once it is on disk, on the thread that gave it. */
@Component
public final class Announcements implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Announcements.class);

    private final List<Consumer<Game<?, ?, ?>>> listeners = new CopyOnWriteArrayList<>();

    /** Only PostgreSQL has other nodes. */
    private final @Nullable Notifications otherNodes;

    Announcements(Store store, Settings settings) {
        otherNodes = settings.databaseUrl() == null ? null : new Notifications(store, settings);
    }

    /** The listener gets the game as the command left it. Running the result ends the subscription. */
    public Runnable subscribe(Consumer<Game<?, ?, ?>> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** The listener gets the numbers of games that other nodes have moved, though it can miss one. */
    public Runnable subscribeToOtherNodes(LongConsumer listener) {
        return otherNodes == null ? () -> {} : otherNodes.listen(listener);
    }

    @Override
    public void close() {
        if (otherNodes != null) {
            otherNodes.close();
        }
    }

    void announce(Game<?, ?, ?> game) {
        if (otherNodes != null) {
            otherNodes.send(game.number());
        }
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
