package dev.rollbook.play.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.Optional;
import java.util.UUID;

/** An idempotency key that has been used, and the command that it led to. */
@Entity
@Table(name = "command_keys")
@IdClass(CommandKey.Key.class)
public final class CommandKey {
    record Key(UUID playerId, String idempotencyKey) {}

    @Id
    UUID playerId;

    @Id
    String idempotencyKey;

    String requestHash;
    long gameId;
    int commandIndex;

    CommandKey() {}

    private CommandKey(Player player, Guard.Key key, StoredGame game) {
        playerId = player.id();
        idempotencyKey = key.value();
        requestHash = key.requestHash();
        gameId = game.number();
        commandIndex = game.latestCommand().index();
    }

    static Optional<CommandKey> find(Transaction tx, Player player, Guard.Key key) {
        Optional<CommandKey> used =
                tx.repository(CommandKeyRepository.class).findById(new Key(player.id(), key.value()));
        if (used.isPresent() && !used.get().requestHash.equals(key.requestHash())) {
            throw new Rejection("key.reused");
        }
        return used;
    }

    /** An insert and not a save: of two nodes that are sent the same key, one has to lose. */
    static void remember(Transaction tx, Player player, Guard.Key key, StoredGame game) {
        tx.jpa().insert(new CommandKey(player, key, game));
    }

    long gameId() {
        return gameId;
    }

    int commandIndex() {
        return commandIndex;
    }
}
