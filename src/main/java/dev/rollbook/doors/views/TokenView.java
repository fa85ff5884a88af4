package dev.rollbook.doors.views;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A token. {@code status} is active, expired, revoked or, of an invitation, used.
 *
 * @param token the secret, only in the answer that issues it
 */
public record TokenView(
        long id,
        String kind,
        String holder,
        String status,
        Instant issuedAt,
        @Nullable Instant expiresAt,
        @Nullable Instant revokedAt,
        String scope,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String token) {

    public static TokenView of(Token token, Instant now) {
        return of(token, now, null);
    }

    public static TokenView withSecret(Tokens.Issued issued) {
        return of(issued.token(), issued.token().issuedAt(), issued.secret());
    }

    private static TokenView of(Token token, Instant now, @Nullable String secret) {
        return new TokenView(
                token.id(),
                token.kind(),
                token.holder(),
                token.status(now),
                token.issuedAt(),
                token.expiresAt(),
                token.revokedAt(),
                token.scope().id(),
                secret);
    }
}
