package dev.rollbook.record.journal;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A command that the follower has still to take in, with the idempotency key that it came with. */
@Entity
@Table(name = "backlog")
public final class BacklogEntry {

    static final String PLAYED = "played";
    static final String RESTORED = "restored";
    static final String IMPORTED = "imported";

    @Id
    long id;

    long gameId;
    int commandIndex;
    String cause;
    boolean endsGame;

    @Nullable
    UUID playerId;

    @Nullable
    String idempotencyKey;

    @Nullable
    String requestHash;

    BacklogEntry() {}

    BacklogEntry(long id, Game<?, ?, ?> game, String cause, @Nullable CommandKey key) {
        this.id = id;
        this.gameId = game.number();
        this.commandIndex = game.stored().commands().size();
        this.cause = cause;
        this.endsGame = game.state().isOver();
        if (key != null) {
            this.playerId = key.playerId;
            this.idempotencyKey = key.idempotencyKey;
            this.requestHash = key.requestHash;
        }
    }

    public long game() {
        return gameId;
    }

    public int command() {
        return commandIndex;
    }

    public boolean endsGame() {
        return endsGame;
    }

    public boolean wasImported() {
        return cause.equals(IMPORTED);
    }

    /** Whether it was in the backlog of a backup. */
    public boolean wasRestored() {
        return cause.equals(RESTORED);
    }

    Optional<CommandKey> key() {
        return playerId == null || idempotencyKey == null || requestHash == null
                ? Optional.empty()
                : Optional.of(new CommandKey(playerId, idempotencyKey, requestHash, gameId, commandIndex));
    }
}
