package dev.rollbook.record.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import java.text.Normalizer;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;

public record Player(UUID id, String name, Instant registeredAt) {
    public static final int MAX_NAME_LENGTH = 30;

    private static final Pattern GUEST = Pattern.compile("guest-[0-9a-f]{6}");
    private static final Pattern LIKE_A_GIVEN_NAME = Pattern.compile("guest-[0-9a-z]{6}|erased-[0-9a-z]{12}");

    /** The form in which a typed name is kept, if it is a valid one. */
    public static String validName(String typed) {
        String name = Names.tidy(typed);
        Names.check("player-name", name, MAX_NAME_LENGTH);
        return name;
    }

    /** What is the same for two names that differ only in case, in width, in spacing or in characters that draw nothing. */
    public static String nameKey(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .codePoints()
                .filter(character -> !Characters.isInvisible(character))
                .map(character -> Character.toLowerCase(Character.toUpperCase(character)))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }

    /** What is the same for two names that also differ in letters of different scripts that look alike. */
    static String lookKey(String name) {
        return nameKey(LookAlikes.replaced(name));
    }

    /** Whether a name looks like those that Rollbook gives to guests and erased players. Nobody can choose one. */
    public static boolean isReserved(String name) {
        return LIKE_A_GIVEN_NAME.matcher(lookKey(name)).matches();
    }

    /** What stands in the place of an erased player's name. */
    public static String erasedName(UUID player) {
        return "erased-" + HexFormat.of().toHexDigits(player.getLeastSignificantBits(), 12);
    }

    public boolean hasErasedName() {
        return name.equals(erasedName(id));
    }

    /** A guest is a player who has not chosen a name yet. */
    public boolean hasGuestName() {
        return GUEST.matcher(name).matches();
    }
}
