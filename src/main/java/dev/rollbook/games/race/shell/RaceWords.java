package dev.rollbook.games.race.shell;

import dev.rollbook.doors.shell.Spelling;
import dev.rollbook.doors.shell.UsageError;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words after {@code race}, parted into the names and the rounds. Either may be missing. */
record RaceWords(@Nullable String names, @Nullable String rounds) {

    private static final List<String> SUBCOMMANDS = List.of("advance", "history");

    static RaceWords of(List<String> words) {
        if (words.isEmpty()) {
            return new RaceWords(null, null);
        }
        refuseMistypedSubcommand(words.get(0));
        int last = words.size() - 1;
        boolean endsWithRounds = last > 0
                && (Characters.plainDigits(words.get(last)).matches("[-+]?[0-9.]+")
                        || !commaBetween(words.get(last - 1), words.get(last)));
        List<String> names = endsWithRounds ? words.subList(0, last) : words;
        for (int i = 1; i < names.size(); i++) {
            if (!commaBetween(names.get(i - 1), names.get(i))) {
                throw new Rejection(
                        "race.commas", Characters.excerpt(names.get(i - 1)), Characters.excerpt(names.get(i)));
            }
        }
        return new RaceWords(String.join("", names), endsWithRounds ? words.get(last) : null);
    }

    private static boolean commaBetween(String left, String right) {
        return left.matches("(?s).*[,，]\\s*") || right.matches("(?s)\\s*[,，].*");
    }

    /** Only a word that is too long for a car's name can be taken for one. */
    private static void refuseMistypedSubcommand(String word) {
        String nearest = Spelling.nearest(word, SUBCOMMANDS);
        if (word.matches("[a-z]{6,}") && Spelling.distance(word, nearest) <= 2) {
            throw new UsageError("usage.command", "race " + word, "race " + nearest);
        }
    }
}
