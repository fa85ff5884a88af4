package dev.rollbook.doors.text;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import java.util.HexFormat;
import java.util.function.IntPredicate;

/** Keeps users' text as text on a terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
public final class Printable {

    private Printable() {}

    /** Spells out control characters, and invisible ones where there is nothing else to see. */
    public static String of(String text) {
        boolean blank = text.codePoints().allMatch(c -> Characters.isInvisible(c) || Characters.isSpace(c));
        IntPredicate hidden = c -> Characters.isControl(c) || (blank && Characters.isInvisible(c));
        if (text.codePoints().noneMatch(hidden)) {
            return text;
        }
        return text.codePoints()
                .mapToObj(c -> hidden.test(c) ? escape(c) : Character.toString(c))
                .collect(joining());
    }

    private static String escape(int codePoint) {
        return Character.toString(codePoint)
                .chars()
                .mapToObj(unit -> "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) unit))
                .collect(joining());
    }
}
