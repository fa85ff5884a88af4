package dev.rollbook.access;

import dev.rollbook.journal.Ids;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** An operator's decision that a game does not count. It goes by the game's UUID, which no restore changes. */
@Entity
@Table(name = "voided_games")
public final class VoidedGame {
    @Id
    UUID gameUuid;

    String reason;
    Instant voidedAt;

    VoidedGame() {}

    VoidedGame(UUID gameUuid, String reason) {
        this.gameUuid = gameUuid;
        this.reason = reason;
        this.voidedAt = Ids.now();
    }
}
