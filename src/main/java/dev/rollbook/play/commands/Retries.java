package dev.rollbook.play.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Makes a command that is sent twice with one idempotency key take effect once. A retry is always refused, by the rules
 * or else for its key, and only then answered from the journal. So a request that is no retry looks its key up once.
 */
@Component
final class Retries {

    private final Store store;
    private final Games games;

    Retries(Store store, Games games) {
        this.store = store;
        this.games = games;
    }

    /** For the transaction that stores the command. */
    void refuseUsedKey(Transaction tx, Player giver, Guard guard) {
        Guard.Key key = guard.key();
        if (key != null) {
            // Of two nodes that are sent the same key, the second has to see the first one's entry.
            tx.lockName(Objects.hash(giver.id(), key.value()));
            if (Backlog.findKey(tx, giver.id(), key.value()).isPresent()) {
                throw new Rejection("key.reused");
            }
        }
    }

    /** The game as the first request with this key left it, if there was one. */
    Optional<Game<?, ?, ?>> firstAnswer(@Nullable Player giver, Guard guard) {
        Guard.Key key = guard.key();
        if (giver == null || key == null) {
            return Optional.empty();
        }
        return store.read(tx -> Backlog.findKey(tx, giver.id(), key.value())).map(used -> {
            if (!used.requestHash().equals(key.requestHash())) {
                throw new Rejection("key.reused");
            }
            return games.load(used.game()).upToCommand(used.command());
        });
    }
}
