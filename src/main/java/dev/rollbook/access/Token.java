package dev.rollbook.access;

import dev.rollbook.journal.Ids;
import dev.rollbook.store.Table;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a secret.
 *
 * @param kind the id of a {@link Kind}
 * @param holder the name of the player or the operator who was given it
 */
public record Token(
        long id,
        String hash,
        String kind,
        @Nullable UUID playerId,
        String holder,
        Instant issuedAt,
        @Nullable Instant expiresAt,
        @Nullable Instant revokedAt) {
    public static final Table<Token> TABLE = new Table<>("tokens", Token.class, 1);

    public enum Kind {
        PLAYER,
        GUEST,
        OPERATOR,
        /** The operator, for a day, and perhaps a player too. */
        LINK;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean is(Kind other) {
        return kind.equals(other.id());
    }

    public boolean isOperator() {
        return is(Kind.OPERATOR) || is(Kind.LINK);
    }

    /** One of {@code active}, {@code expired} and {@code revoked}. */
    public String status() {
        if (revokedAt != null) {
            return "revoked";
        }
        return expiresAt != null && expiresAt.isBefore(Instant.now()) ? "expired" : "active";
    }

    boolean isActive() {
        return status().equals("active");
    }

    Token revoked() {
        return new Token(id, hash, kind, playerId, holder, issuedAt, expiresAt, Ids.now());
    }
}
