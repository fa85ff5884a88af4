package dev.rollbook.record.journal;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.SpoofChecker;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.Set;

/**
 * Replaces letters with those of another script that look the same, by Unicode's table of confusables. Latin letters
 * are left alone, since that table would also make one name of {@code Ian} and {@code lan}.
 */
final class LookAlikes {
    private static final Set<UnicodeScript> KEPT =
            EnumSet.of(UnicodeScript.LATIN, UnicodeScript.HANGUL, UnicodeScript.COMMON, UnicodeScript.INHERITED);

    /** The table is large, and is loaded only when a name has a letter of another script. */
    private static final class Confusables {
        static final SpoofChecker CHECKER = new SpoofChecker.Builder().build();

        private Confusables() {}
    }

    private LookAlikes() {}

    static String replaced(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .codePoints()
                .mapToObj(LookAlikes::replaced)
                .collect(joining());
    }

    private static String replaced(int character) {
        String letter = Character.toString(character);
        if (KEPT.contains(UnicodeScript.of(character))) {
            return letter;
        }
        String skeleton = Confusables.CHECKER.getSkeleton(letter);
        // The table writes a capital I as l.
        return Character.isUpperCase(character) ? skeleton.replace('l', 'I') : skeleton;
    }
}
