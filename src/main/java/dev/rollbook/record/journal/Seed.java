package dev.rollbook.record.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The string that decides every roll of a game, and where it came from. */
public record Seed(String value, Origin origin) {

    public static final int MAX_LENGTH = 200;
    private static final Pattern DAILY = Pattern.compile("daily/[^/]+/(\\d{4}-\\d\\d-\\d\\d)/\\p{XDigit}{64}");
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

    /** What the seed of a daily puzzle begins with. A slash and a random seed follow. */
    public static String nameOfPuzzle(String type, Instant now) {
        return "daily/" + type + "/" + LocalDate.ofInstant(now, ZoneOffset.UTC);
    }

    /** The end of the day whose puzzle has this seed, if it is such a one. */
    static Optional<Instant> endOfDay(String seed) {
        Matcher daily = DAILY.matcher(seed);
        return daily.matches()
                ? Optional.of(LocalDate.parse(daily.group(1))
                        .plusDays(1)
                        .atStartOfDay()
                        .toInstant(ZoneOffset.UTC))
                : Optional.empty();
    }

    /** Binds a game to its seed without revealing it. The plain hash of a long seed would be its HMAC key. */
    public static String commitmentTo(String seed) {
        return Sha256.of("rollbook-seed:" + seed);
    }
}
