package dev.rollbook.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.List;

/** Splits a line into words. A quote groups words only when it opens one, and nothing else is special. */
final class Words {

    /**
     * One word.
     *
     * @param gap the white space before it, so that words can be joined again as they were typed
     * @param quoted a quoted word is never an option
     */
    record Word(String text, String gap, boolean quoted) {}

    private Words() {}

    static List<Word> ofArguments(List<String> arguments) {
        return arguments.stream()
                .map(argument -> new Word(legible(argument), " ", false))
                .toList();
    }

    static List<Word> split(String line) {
        legible(line);
        List<Word> words = new ArrayList<>();
        int end = 0;
        for (int start = skip(line, 0, true); start < line.length(); start = skip(line, end, true)) {
            String gap = line.substring(end, start);
            char first = line.charAt(start);
            boolean quoted = first == '"' || first == '\'';
            int close = quoted ? line.indexOf(first, start + 1) : start - 1;
            if (quoted && close < 0) {
                throw new UsageError("usage.quote", first);
            }
            end = skip(line, close + 1, false);
            String inQuotes = quoted ? line.substring(start + 1, close) : "";
            words.add(new Word(inQuotes + line.substring(close + 1, end), gap, quoted));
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

    private static int skip(String line, int from, boolean spaces) {
        int at = from;
        while (at < line.length() && Characters.isSpace(line.charAt(at)) == spaces) {
            at++;
        }
        return at;
    }
}
