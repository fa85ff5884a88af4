package dev.rollbook.record.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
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

    public CommandKey(UUID player, String key, String requestHash, long game, int command) {
        this.playerId = player;
        this.idempotencyKey = key;
        this.requestHash = requestHash;
        this.gameId = game;
        this.commandIndex = command;
    }
}
