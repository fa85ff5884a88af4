package dev.rollbook.members;

import dev.rollbook.play.commands.Account;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Transaction;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player with their standing. {@code status} is active, guest, banned or erased. */
public record Member(
        UUID id,
        String name,
        Instant registeredAt,
        String status,
        @Nullable Instant bannedAt,
        @Nullable String banReason,
        @Nullable Instant erasedAt) {
    static Member of(Transaction tx, Player player) {
        Account account = Account.of(tx, player.id());
        return new Member(
                player.id(),
                player.name(),
                player.registeredAt(),
                status(player, account),
                account.bannedAt(),
                account.banReason(),
                account.erasedAt());
    }

    private static String status(Player player, Account account) {
        if (account.erasedAt() != null) {
            return "erased";
        }
        if (account.bannedAt() != null) {
            return "banned";
        }
        return player.hasGuestName() ? "guest" : "active";
    }
}
