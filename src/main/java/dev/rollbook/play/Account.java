package dev.rollbook.play;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.journal.Ids;
import dev.rollbook.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Whether a player is banned or erased. A player who never was has no row. */
@Entity
@Table(name = "accounts")
public final class Account {
    @Id
    UUID playerId;

    @Nullable
    Instant bannedAt;

    @Nullable
    String banReason;

    @Nullable
    Instant erasedAt;

    Account() {}

    private Account(UUID playerId, @Nullable Instant bannedAt, @Nullable String banReason, @Nullable Instant erasedAt) {
        this.playerId = playerId;
        this.bannedAt = bannedAt;
        this.banReason = banReason;
        this.erasedAt = erasedAt;
    }

    public static Account of(Transaction tx, UUID player) {
        return tx.repository(AccountRepository.class)
                .findById(player)
                .orElseGet(() -> new Account(player, null, null, null));
    }

    public Account banned(@Nullable String reason) {
        return new Account(
                playerId, requireNonNullElse(bannedAt, Ids.now()), reason == null ? banReason : reason, erasedAt);
    }

    public Account unbanned() {
        return new Account(playerId, null, null, erasedAt);
    }

    public Account erased() {
        return new Account(playerId, null, null, requireNonNullElse(erasedAt, Ids.now()));
    }

    public UUID playerId() {
        return playerId;
    }

    public @Nullable Instant bannedAt() {
        return bannedAt;
    }

    public @Nullable String banReason() {
        return banReason;
    }

    public @Nullable Instant erasedAt() {
        return erasedAt;
    }
}
