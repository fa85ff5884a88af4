package dev.rollbook.play.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.play.table.Bots;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Transaction;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a store knows of a player beyond their name. Most players have no row. */
@Entity
@Table(name = "accounts")
public final class Account {

    /** Published once a ban or an erasure is stored. */
    public record Barred(UUID player) {}

    @Id
    UUID playerId;

    @Nullable
    Instant bannedAt;

    @Nullable
    String banReason;

    @Nullable
    Instant erasedAt;

    @Nullable
    Instant renamedAt;

    /** Set for someone who became a player just by typing a name into a match. */
    @Nullable
    Instant namedAtMatchAt;

    Account() {}

    private Account(UUID playerId) {
        this.playerId = playerId;
    }

    public static Account of(Transaction tx, UUID player) {
        return tx.find(Account.class, player).orElseGet(() -> new Account(player));
    }

    public static void noteNamedAtMatch(Transaction tx, UUID player) {
        Account account = of(tx, player);
        account.namedAtMatchAt = tx.now();
        tx.save(account);
    }

    public static List<UUID> barredAmong(Transaction tx, List<UUID> players) {
        String barred =
                "SELECT player_id FROM accounts WHERE player_id = ANY (?) AND COALESCE(banned_at, erased_at) IS NOT NULL";
        return tx.sql().queryForList(barred, UUID.class, (Object) players.toArray(UUID[]::new));
    }

    /** A token is refused earlier. This also stops a shell, which needs none. */
    static void refuseIfBarred(Transaction tx, Player player) {
        String barred =
                "SELECT erased_at IS NOT NULL FROM accounts WHERE player_id = ? AND COALESCE(banned_at, erased_at) IS NOT NULL";
        for (Boolean erased : tx.sql().queryForList(barred, Boolean.class, player.id())) {
            throw Rejection.conflict(erased ? "player.erased" : "player.banned", player.name());
        }
    }

    public Account ban(@Nullable String reason, Instant now) {
        refuseForBot();
        bannedAt = requireNonNullElse(bannedAt, now);
        banReason = reason == null ? banReason : reason;
        return this;
    }

    public Account unban() {
        bannedAt = null;
        banReason = null;
        return this;
    }

    public Account erase(Instant now) {
        refuseForBot();
        erasedAt = requireNonNullElse(erasedAt, now);
        return unban();
    }

    public Account noteRename(@Nullable Instant at) {
        renamedAt = at;
        return this;
    }

    public boolean wasRenamedAfter(Account other) {
        return renamedAt != null && (other.renamedAt == null || renamedAt.isAfter(other.renamedAt));
    }

    public boolean isBarred() {
        return bannedAt != null || erasedAt != null;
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

    public @Nullable Instant renamedAt() {
        return renamedAt;
    }

    private void refuseForBot() {
        if (Bots.includes(playerId)) {
            throw new Rejection("player.is-bot");
        }
    }
}
