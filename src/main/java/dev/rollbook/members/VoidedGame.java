package dev.rollbook.members;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An operator's decision that a game does not count. It goes by the game's UUID, which no restore changes. */
@Entity
@Table(name = "voided_games")
public final class VoidedGame {
    @Id
    UUID gameUuid;

    String reason;
    Instant voidedAt;

    /** The row outlives the void, so that a restore can tell which decision came last. */
    @Nullable
    Instant liftedAt;

    VoidedGame() {}

    VoidedGame(UUID gameUuid, String reason, Instant voidedAt) {
        this.gameUuid = gameUuid;
        this.reason = reason;
        this.voidedAt = voidedAt;
    }

    boolean stands() {
        return liftedAt == null;
    }

    /** A restore keeps the later of two decisions, so the next is later even if the clock has been set back. */
    Instant timeOfNextDecision(Instant now) {
        return now.isAfter(decidedAt()) ? now : decidedAt().plusMillis(1);
    }

    Instant decidedAt() {
        return requireNonNullElse(liftedAt, voidedAt);
    }
}
