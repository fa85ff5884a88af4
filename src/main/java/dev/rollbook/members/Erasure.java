package dev.rollbook.members;

import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.Transaction;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes a player's name and tokens out of the store. Their games stay as they were hashed. It can be run again. */
final class Erasure {
    private Erasure() {}

    static void apply(Transaction tx, UUID id) {
        String name = Player.erasedName(id);
        Roster.withId(tx, id).ifPresent(player -> {
            claimInvitations(tx, player);
            Preferences.followRename(tx, player, name);
            Roster.rename(tx, player, name);
        });
        tx.sql().update("DELETE FROM preferences WHERE name = ?", LastingDecisions.PUT_BY + id);
        tx.scrubAtNextStop();
        List<Token> tokens = Tokens.rows(tx).findByPlayerId(id);
        Set<Long> own = tokens.stream()
                .filter(token -> !token.isOperator())
                .map(Token::id)
                .collect(Collectors.toSet());
        takeOutOfAdminRecord(tx, id, name, own);
        for (Token token : tokens) {
            if (token.isOperator()) {
                // A sign-in link is the operator's as well, who may be using it for this.
                token.playerId = null;
                tx.save(token);
            } else if (token.is(Token.Kind.INVITATION)) {
                // It stays, so that a restore cannot make it unused.
                token.holder = name;
                tx.save(token);
            } else {
                tx.jpa().delete(token);
            }
        }
    }

    /** An invitation that nobody used is tied to a player by its name alone. */
    private static void claimInvitations(Transaction tx, Player player) {
        for (Token token : Tokens.rows(tx).findByPlayerIdIsNullAndHolderIgnoreCase(player.name())) {
            if (token.is(Token.Kind.INVITATION)) {
                token.playerId = player.id();
                tx.save(token);
            }
        }
    }

    private static void takeOutOfAdminRecord(Transaction tx, UUID id, String name, Set<Long> tokens) {
        AdminActionRepository record = AdminLog.rows(tx);
        // Entries from format 1, and the issuing of an invitation, name the token but not the player.
        Stream<AdminAction> byToken = record.findByPlayerIdIsNullAndActionEndingWith("-token").stream()
                .filter(entry -> tokens.stream().anyMatch(token -> entry.subject.startsWith("#" + token + " ")));
        for (AdminAction entry : Stream.concat(record.findByPlayerIdOrderById(id, AdminAction.class).stream(), byToken)
                .toList()) {
            entry.playerId = id;
            entry.subject =
                    entry.action.endsWith("-token") ? entry.subject.replaceFirst("^(\\S+ \\S+).*", "$1 " + name) : name;
            tx.save(entry);
        }
        for (AdminAction entry : record.findByTokenIdIn(tokens)) {
            entry.actor = name;
            tx.save(entry);
        }
    }
}
