package dev.rollbook.doors.text;

import java.util.regex.Pattern;

/** Keeps a name that runs from right to left from drawing its neighbours along. {@code lib/text.js} does the same. */
public final class Direction {
    private static final String LETTER = "[\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC]";
    private static final Pattern WORDS = Pattern.compile(LETTER + "(?:[ '.-]?" + LETTER + "|\\d)*+");

    private Direction() {}

    /** For a screen only: the marks that it adds are no part of the text. */
    public static String isolated(String text) {
        return WORDS.matcher(text).replaceAll("\u2068$0\u2069");
    }
}
