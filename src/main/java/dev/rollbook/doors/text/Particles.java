package dev.rollbook.doors.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses between the two forms of a Korean particle, such as 은(는). {@code lib/text.js} does the same. */
final class Particles {
    /** An optional closing quote, then both forms as a text writes them. Each is a group. */
    static final String PAIR = "([\"'”’]?)(은\\(는\\)|이\\(가\\)|을\\(를\\)|와\\(과\\)|과\\(와\\)|\\(으\\)|\\(이\\))";

    /** Digits count only as a number of their own: a hash or a UUID is not read aloud. */
    private static final Pattern LAST_SOUND = Pattern.compile("(?:([가-힣])|(?<![\\w-])\\d*(\\d))[\"'”’]?$");

    private static final String DIGITS = "영일이삼사오육칠팔구";
    private static final int FINALS = 28;
    private static final int RIEUL = 8;

    private Particles() {}

    /** The form that follows the word. Both stay if its spelling does not tell, as in Latin letters. */
    static String after(String word, String pair) {
        Matcher last = LAST_SOUND.matcher(word);
        if (!last.find()) {
            return pair;
        }
        char syllable =
                last.group(1) != null ? last.group(1).charAt(0) : DIGITS.charAt(Integer.parseInt(last.group(2)));
        int closing = (syllable - '가') % FINALS;
        return switch (pair) {
            case "(으)" -> closing == 0 || closing == RIEUL ? "" : "으";
            case "(이)" -> closing == 0 ? "" : "이";
            case "와(과)" -> closing == 0 ? "와" : "과";
            default -> String.valueOf(pair.charAt(closing == 0 ? 2 : 0));
        };
    }
}
