package dev.rollbook.members;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What is kept of a secret. */
@Entity
@Table(name = "tokens")
public final class Token {
    public enum Kind {
        PLAYER,
        GUEST,
        OPERATOR,
        /** The operator, for a day, and perhaps a player too. */
        LINK,
        /** Signs nobody in, but lets one person register. */
        INVITATION,
        /** A short code, good once, with which a player adds a device. */
        CODE,
        /** The operator's link, good once, for a player who has lost their devices. */
        RECOVERY,
        /** Its hash is that of a credential's id, and only its public key can show who holds it. */
        PASSKEY;

        public String id() {
            return Keywords.id(this);
        }
    }

    @Id
    long id;

    String hash;
    String kind;

    @Nullable
    UUID playerId;

    String holder;
    Instant issuedAt;

    @Nullable
    Instant expiresAt;

    @Nullable
    Instant revokedAt;

    @Nullable
    String scope;

    @Nullable
    String retryHash;

    @Nullable
    String cookieHash;

    @Nullable
    Instant usedAt;

    @Nullable
    String publicKey;

    Token() {}

    Token(long id, Kind kind, String holder, TokenLimits limits, Instant issuedAt) {
        this.id = id;
        this.hash = "";
        this.kind = kind.id();
        this.holder = holder;
        this.issuedAt = issuedAt;
        this.expiresAt = limits.expiresAt();
        this.scope = limits.scope() == Scope.ALL ? null : limits.scope().id();
    }

    public long id() {
        return id;
    }

    public String hash() {
        return hash;
    }

    public String kind() {
        return kind;
    }

    public @Nullable UUID playerId() {
        return playerId;
    }

    /** The name of the player or the operator who was given it. */
    public String holder() {
        return holder;
    }

    public Instant issuedAt() {
        return issuedAt;
    }

    public @Nullable Instant expiresAt() {
        return expiresAt;
    }

    public @Nullable Instant revokedAt() {
        return revokedAt;
    }

    public Scope scope() {
        return Scope.of(scope);
    }

    public boolean is(Kind other) {
        return kind.equals(other.id());
    }

    public boolean isOperator() {
        return is(Kind.OPERATOR) || is(Kind.LINK);
    }

    /** The other kinds are only exchanged for one that does. */
    public boolean signsIn() {
        return is(Kind.PLAYER) || is(Kind.GUEST) || isOperator();
    }

    /** One of {@code active}, {@code expired} and {@code revoked}, or for one that is good once {@code used}. */
    public String status(Instant now) {
        if (revokedAt != null) {
            return (is(Kind.INVITATION) && playerId != null) || revokedAt.equals(usedAt) ? "used" : "revoked";
        }
        return expiresAt != null && expiresAt.isBefore(now) ? "expired" : "active";
    }

    public boolean isActive(Instant now) {
        return status(now).equals("active");
    }

    Kind typedKind() {
        return Kind.valueOf(kind.toUpperCase(Locale.ROOT));
    }

    /** How the admin record names it. */
    String subject() {
        return ("#" + id + " " + kind + " " + holder).strip() + (scope == null ? "" : " (" + scope + ")");
    }
}
