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
import java.util.UUID;
import java.util.function.Consumer;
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
        tx.save(of(tx, player).with(copy -> copy.namedAtMatchAt = tx.now()));
    }

    /** A token is refused earlier. This also stops a shell, which needs none. */
    static void refuseIfBarred(Transaction tx, Player player) {
        String barred =
                "SELECT erased_at IS NOT NULL FROM accounts WHERE player_id = ? AND COALESCE(banned_at, erased_at) IS NOT NULL";
        for (Boolean erased : tx.sql().queryForList(barred, Boolean.class, player.id())) {
            throw Rejection.conflict(erased ? "player.erased" : "player.banned", player.name());
        }
    }

    public Account banned(@Nullable String reason, Instant now) {
        refuseForBot();
        return with(copy -> {
            copy.bannedAt = requireNonNullElse(bannedAt, now);
            copy.banReason = reason == null ? banReason : reason;
        });
    }

    public Account unbanned() {
        return with(copy -> {
            copy.bannedAt = null;
            copy.banReason = null;
        });
    }

    public Account erased(Instant now) {
        refuseForBot();
        return unbanned().with(copy -> copy.erasedAt = requireNonNullElse(erasedAt, now));
    }

    public Account renamed(@Nullable Instant at) {
        return with(copy -> copy.renamedAt = at);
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

    private Account with(Consumer<Account> change) {
        Account copy = new Account(playerId);
        copy.bannedAt = bannedAt;
        copy.banReason = banReason;
        copy.erasedAt = erasedAt;
        copy.renamedAt = renamedAt;
        copy.namedAtMatchAt = namedAtMatchAt;
        change.accept(copy);
        return copy;
    }
}
