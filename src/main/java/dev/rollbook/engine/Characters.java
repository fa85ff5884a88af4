package dev.rollbook.engine;

/**
 * The classes of characters that rules depend on. They are listed here and not taken from {@link Character}, whose
 * tables grow with each JDK and would change what a replay accepts.
 */
public final class Characters {

    // Each table is pairs of a first and a last code point.
    private static final int[] SPACES = {
        0x09, 0x0D, 0x20, 0x20, 0x85, 0x85, 0xA0, 0xA0, 0x1680, 0x1680, 0x2000, 0x200A, 0x2028, 0x2029, 0x202F, 0x202F,
        0x205F, 0x205F, 0x3000, 0x3000
    };
    private static final int[] CONTROLS = {
        0x00, 0x1F, 0x7F, 0x9F, 0x061C, 0x061C, 0x200E, 0x200F, 0x2028, 0x202E, 0x2066, 0x2069, 0xD800, 0xDFFF
    };
    private static final int[] INVISIBLES = {
        0xAD, 0xAD, 0x034F, 0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x180B, 0x180F, 0x200B, 0x200D, 0x2060, 0x206F,
        0x2800, 0x2800, 0x3164, 0x3164, 0xFE00, 0xFE0F, 0xFEFF, 0xFEFF, 0xFFA0, 0xFFA0, 0xFFF0, 0xFFFB, 0x1BCA0,
        0x1BCA3, 0x1D173, 0x1D17A, 0xE0000, 0xE0FFF
    };

    private Characters() {}

    public static boolean isSpace(int codePoint) {
        return within(SPACES, codePoint);
    }

    /** Control and bidirectional formatting characters, and halves of a surrogate pair. */
    public static boolean isControl(int codePoint) {
        return within(CONTROLS, codePoint);
    }

    /** Characters other than spaces that draw nothing. */
    public static boolean isInvisible(int codePoint) {
        return within(INVISIBLES, codePoint);
    }

    public static int count(String text) {
        return text.codePointCount(0, text.length());
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Turns the full-width digits that a Korean or Japanese keyboard can type, such as ５, into plain ones. */
    public static String plainDigits(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        text.chars().forEach(c -> plain.append((char) (c >= '０' && c <= '９' ? c - '０' + '0' : c)));
        return plain.toString();
    }

    /** The start of a text that may be too long to quote whole. */
    public static String excerpt(String text) {
        return count(text) <= 40 ? text : text.substring(0, text.offsetByCodePoints(0, 40)) + "…";
    }

    private static boolean within(int[] ranges, int codePoint) {
        for (int i = 0; i < ranges.length && codePoint >= ranges[i]; i += 2) {
            if (codePoint <= ranges[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
