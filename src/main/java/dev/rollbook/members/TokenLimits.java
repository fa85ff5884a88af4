package dev.rollbook.members;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a new token is limited to. With no expiry it works until it is revoked. */
public record TokenLimits(Scope scope, @Nullable Instant expiresAt) {
    public static final TokenLimits UNLIMITED = new TokenLimits(Scope.ALL, null);

    private static final Pattern LIFE = Pattern.compile("([0-9]{1,5}) ?(\\p{L}*)");
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "s|secs?|seconds?|초", ChronoUnit.SECONDS,
            "m|mins?|minutes?|분", ChronoUnit.MINUTES,
            "h|hours?|시간", ChronoUnit.HOURS,
            "|d|days?|일", ChronoUnit.DAYS,
            "w|weeks?|주", ChronoUnit.WEEKS);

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
        Matcher life = LIFE.matcher(text);
        if (life.matches()) {
            return UNITS.entrySet().stream()
                    .filter(unit -> life.group(2).matches(unit.getKey()))
                    .findFirst()
                    .map(unit -> now.plus(unit.getValue().getDuration().multipliedBy(Long.parseLong(life.group(1)))));
        }
        try {
            return Optional.of(Times.parse("expires", text, false));
        } catch (Rejection e) {
            return Optional.empty();
        }
    }
}
