package dev.rollbook.doors.shell;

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

    /** The fewest letters to add, drop, change or swap with their neighbour. */
    public static int distance(String typed, String known) {
        int[] row = IntStream.rangeClosed(0, known.length()).toArray();
        int[] above = row;
        for (int i = 1; i <= Math.min(typed.length(), 100); i++) {
            int[] twoAbove = above;
            above = row;
            row = new int[above.length];
            row[0] = i;
            for (int j = 1; j <= known.length(); j++) {
                int changed = above[j - 1] + (typed.charAt(i - 1) == known.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(changed, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && typed.charAt(i - 1) == known.charAt(j - 2)
                        && typed.charAt(i - 2) == known.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
            }
        }
        return row[known.length()];
    }
}
