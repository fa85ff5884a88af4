package dev.rollbook.members;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a new token is limited to. With no expiry it works until it is revoked. */
public record TokenLimits(Scope scope, @Nullable Instant expiresAt) {
    public static final TokenLimits UNLIMITED = new TokenLimits(Scope.ALL, null);

    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    /** From what was typed. {@code expires} is a span such as {@code 30d}, or a date or a time, by default in UTC. */
    public static TokenLimits of(@Nullable String scope, @Nullable String expires, Instant now) {
        if (expires == null) {
            return new TokenLimits(Scope.of(scope), null);
        }
        Instant expiry = moment(
                        Characters.plainDigits(Characters.strip(expires)).toLowerCase(Locale.ROOT), now)
                .filter(moment -> moment.isAfter(now) && moment.isBefore(LATEST))
                .orElseThrow(() -> new Rejection("token.expiry", Characters.excerpt(expires)));
        return new TokenLimits(Scope.of(scope), expiry.truncatedTo(ChronoUnit.MILLIS));
    }

    /** These limits, ending no later than the given time. */
    TokenLimits endingBy(@Nullable Instant latest) {
        return latest == null || (expiresAt != null && expiresAt.isBefore(latest))
                ? this
                : new TokenLimits(scope, latest);
    }

    private static Optional<Instant> moment(String text, Instant now) {
        Optional<Duration> life = Times.span(text.matches("[0-9]+") ? text + "d" : text);
        try {
            return Optional.of(life.map(now::plus).orElseGet(() -> Times.parse("expires", text, false)));
        } catch (Rejection e) {
            return Optional.empty();
        }
    }
}
