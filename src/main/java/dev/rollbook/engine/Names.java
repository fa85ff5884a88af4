package dev.rollbook.engine;

import java.text.Normalizer;

/** What makes a name, of a car or of a player. */
public final class Names {

    private Names() {}

    /** The form in which a typed name is kept. Apply it before a command is made: NFC depends on the JDK. */
    public static String tidy(String typed) {
        return Characters.strip(Normalizer.normalize(typed, Normalizer.Form.NFC));
    }

    /** Refuses a tidy name with a code that starts with {@code subject}, such as {@code car-name.too-long}. */
    public static void check(String subject, String name, int maxLength) {
        if (name.isEmpty()) {
            throw new Rejection(subject + ".empty");
        }
        if (name.codePoints().anyMatch(Characters::isControl)) {
            throw new Rejection(subject + ".control", Characters.excerpt(name));
        }
        if (name.codePoints().allMatch(c -> Characters.isSpace(c) || Characters.isInvisible(c))) {
            throw new Rejection(subject + ".invisible", Characters.excerpt(name));
        }
        if (Characters.count(name) > maxLength) {
            throw new Rejection(subject + ".too-long", Characters.excerpt(name), maxLength);
        }
    }
}
