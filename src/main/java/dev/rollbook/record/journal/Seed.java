package dev.rollbook.record.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The string that decides every roll of a game, and where it came from. */
public record Seed(String value, Origin origin) {

    public static final int MAX_LENGTH = 200;
    private static final SecureRandom RANDOM = new SecureRandom();

    public Seed {
        if (value.isEmpty() || Characters.count(value) > MAX_LENGTH) {
            throw new Rejection("seed.length", Characters.count(value), MAX_LENGTH);
        }
        if (value.codePoints().anyMatch(Characters::isControl)) {
            throw new Rejection("seed.control", Characters.excerpt(value));
        }
    }

    public static Seed random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new Seed(HexFormat.of().formatHex(bytes), Origin.PLAYED);
    }

    /** The user's seed exactly as typed, or a random one if there is none. */
    public static Seed chosenOrRandom(@Nullable String typed) {
        return typed == null ? random() : new Seed(typed, Origin.CHOSEN_SEED);
    }

    /** Binds a game to its seed without revealing it. The plain hash of a long seed would be its HMAC key. */
    public static String commitmentTo(String seed) {
        return Sha256.of("rollbook-seed:" + seed);
    }
}
