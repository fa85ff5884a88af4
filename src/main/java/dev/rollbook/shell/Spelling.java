package dev.rollbook.shell;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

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

    /** The fewest letters to add, drop or change. */
    public static int distance(String typed, String known) {
        int[] row = IntStream.rangeClosed(0, known.length()).toArray();
        for (int i = 1; i <= Math.min(typed.length(), 100); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= known.length(); j++) {
                int changed = diagonal + (typed.charAt(i - 1) == known.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[known.length()];
    }
}
