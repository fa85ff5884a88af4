package dev.rollbook.play.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's place at the table.
 *
 * @param secret null until it is revealed
 * @param missed how many turns were passed because the player was late
 */
public record Seat(
        UUID player,
        @Nullable String pledge,
        boolean rated,
        @Nullable String secret,
        int missed) {

    private static final int MAX_SECRET_LENGTH = 200;

    public static String pledgeOf(String secret) {
        int length = Characters.count(secret);
        if (length < 1 || length > MAX_SECRET_LENGTH || !UTF_8.newEncoder().canEncode(secret)) {
            throw new Rejection("match.secret-length", MAX_SECRET_LENGTH);
        }
        return Sha256.of("rollbook-pledge:" + secret);
    }

    public boolean owesSecret() {
        return pledge != null && secret == null;
    }
}
