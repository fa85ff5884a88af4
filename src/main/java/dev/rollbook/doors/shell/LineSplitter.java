package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line into words. A quote groups words only when it opens one, or the value of a pair. */
public final class LineSplitter {

    /**
     * One word.
     *
     * @param gap the white space before it, so that words can be joined again as they were typed
     * @param quoted a quoted word is never an option
     */
    record Word(String text, String gap, boolean quoted) {}

    private static final Pattern PAIR = Pattern.compile("\\p{L}[\\p{L}\\p{N}_.-]*+=(?=[\"'\\[{])");

    private LineSplitter() {}

    static List<Word> ofArguments(List<String> arguments) {
        return arguments.stream()
                .map(argument -> new Word(legible(argument), " ", false))
                .toList();
    }

    /** What lies between the spaces, whatever the quotes. */
    public static List<String> roughly(String line) {
        List<String> words = new ArrayList<>();
        int end = 0;
        for (int start = skip(line, 0, true); start < line.length(); start = skip(line, end, true)) {
            end = skip(line, start, false);
            words.add(line.substring(start, end));
        }
        return words;
    }

    /** With {@code pairs}, {@code title="Club draw"} is one word without its quotes, and {@code a=[1, 2]} is one as it is. */
    static List<Word> split(String line, boolean pairs) {
        legible(line);
        List<Word> words = new ArrayList<>();
        Matcher pair = PAIR.matcher(line);
        int end = 0;
        for (int start = skip(line, 0, true); start < line.length(); start = skip(line, end, true)) {
            String gap = line.substring(end, start);
            int value = pairs && pair.region(start, line.length()).lookingAt() ? pair.end() : start;
            char first = line.charAt(value);
            boolean quoted = first == '"' || first == '\'';
            if (quoted) {
                int close = line.indexOf(first, value + 1);
                if (close < 0) {
                    throw new UsageError("usage.quote", first);
                }
                end = skip(line, close + 1, false);
                String text = line.substring(start, value)
                        + line.substring(value + 1, close)
                        + line.substring(close + 1, end);
                words.add(new Word(text, gap, true));
            } else {
                end = skip(line, value > start ? endOfJson(line, value) : start, false);
                words.add(new Word(line.substring(start, end), gap, false));
            }
        }
        return words;
    }

    static String join(List<Word> words) {
        return words.get(0).text()
                + words.stream().skip(1).map(word -> word.gap() + word.text()).collect(joining());
    }

    /** The text, unless bytes were lost in decoding it, as happens to Korean arguments under {@code LC_ALL=C}. */
    static String legible(String text) {
        if (text.indexOf('\uFFFD') >= 0) {
            throw new Rejection("input.garbled");
        }
        return text;
    }

    /** Where the bracket at {@code open} is closed. If it never is, the value is an ordinary word. */
    private static int endOfJson(String line, int open) {
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int at = open; at < line.length(); at++) {
            char c = line.charAt(at);
            if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                inString = true;
            } else if (c == '[' || c == '{') {
                depth++;
            } else if ((c == ']' || c == '}') && --depth == 0) {
                return at;
            }
        }
        return open;
    }

    private static int skip(String line, int from, boolean spaces) {
        int at = from;
        while (at < line.length() && Characters.isSpace(line.charAt(at)) == spaces) {
            at++;
        }
        return at;
    }
}
