package dev.rollbook.play;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.store.Table;
import dev.rollbook.store.Transaction;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** An idempotency key that has been used, and the command that it led to. */
public record CommandKey(UUID playerId, String idempotencyKey, String requestHash, long gameId, int commandIndex) {

    public static final Table<CommandKey> TABLE = new Table<>("command_keys", CommandKey.class, 2);

    static Optional<CommandKey> find(Transaction tx, Player player, Guard.Key key) {
        Optional<CommandKey> used =
                TABLE.select(tx, "WHERE player_id = ? AND idempotency_key = ?", player.id(), key.value()).stream()
                        .findFirst();
        if (used.isPresent() && !used.get().requestHash().equals(key.requestHash())) {
            throw new Rejection("key.reused", Characters.excerpt(key.value()));
        }
        return used;
    }

    static void remember(Transaction tx, Player player, Guard.Key key, StoredGame game) {
        int command = game.latestCommand().index();

        TABLE.insert(tx, List.of(new CommandKey(player.id(), key.value(), key.requestHash(), game.number(), command)));
    }
}
