package dev.rollbook.doors.shell;

import java.util.Collection;
import java.util.Comparator;
import org.jline.utils.Levenshtein;

/** Finds what the user probably meant. */
public final class Spelling {

    private Spelling() {}

    public static String nearest(String typed, Collection<String> known) {
        // A name that starts with what was typed is nearer than its length would say.
        Comparator<String> nearness =
                Comparator.comparingInt(name -> name.startsWith(typed) ? 0 : distance(typed, name));
        return known.stream()
                .min(nearness.thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }

    /** The fewest letters to add, drop, change or swap with their neighbour. */
    public static int distance(String typed, String known) {
        return Levenshtein.distance(typed.substring(0, Math.min(typed.length(), 100)), known);
    }
}
