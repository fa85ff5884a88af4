package dev.rollbook.doors.shell;

import static java.util.Comparator.comparingInt;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Characters;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which commands someone may have meant. It goes by their names and descriptions, so a new one needs nothing here. */
@PerTerminal
public final class Guesses {

    private static final int MOST = 3;

    private final Commands commands;

    Guesses(Commands commands) {
        this.commands = commands;
    }

    /** The refusal of words that name no command. */
    public UsageError unknown(String typed) {
        List<String> words = LineSplitter.roughly(
                Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT));
        String first = words.isEmpty() ? "" : words.get(0);
        String both = String.join(" ", words.subList(0, Math.min(2, words.size())));
        List<String> family = commands.names().stream()
                .filter(name -> name.startsWith(first + " "))
                .toList();
        if (!family.isEmpty() && !commands.names().contains(first)) {
            return words.size() == 1
                    ? new UsageError("usage.family", first, String.join(", ", family))
                    : refusal(both, List.of(Spelling.nearest(both, family)));
        }
        List<String> ofBoth = words.size() > 1 ? speltLike(both, name -> name.contains(" ") ? name : "") : List.of();
        return ofBoth.isEmpty() ? refusal(first, meant(first)) : refusal(both, ofBoth);
    }

    /** The surest kind of match that finds anything. */
    private List<String> meant(String word) {
        return Stream.<Supplier<List<String>>>of(
                        () -> commands.names().stream()
                                .filter(name -> lastWord(name).equals(word))
                                .toList(),
                        () -> speltLike(word, name -> name),
                        () -> speltLike(word, Guesses::lastWord),
                        () -> speltLike(word, name -> name.split(" ", -1)[0]),
                        () -> describedBy(word))
                .map(Supplier::get)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The commands whose name, or that part of it, is nearest to the word, if it is near at all. */
    private List<String> speltLike(String word, UnaryOperator<String> part) {
        ToIntFunction<String> distance = name ->
                word.length() > 1 && part.apply(name).startsWith(word) ? 0 : Spelling.distance(word, part.apply(name));
        int tolerated = Math.min(2, word.length() / 3);
        int least = commands.names().stream().mapToInt(distance).min().orElseThrow();
        List<String> nearest = commands.names().stream()
                .filter(name -> least <= tolerated && distance.applyAsInt(name) == least)
                .toList();
        // Where a command is meant, those that only add a word to it are not.
        return nearest.stream()
                .filter(name -> nearest.stream().noneMatch(other -> name.startsWith(other + " ")))
                .toList();
    }

    /** In either language. The shorter a description, the more it is about the word. */
    private List<String> describedBy(String word) {
        record Description(String name, String text) {}
        Pattern startOfAWord = Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(word));
        return commands.names().stream()
                .flatMap(name -> Arrays.stream(Language.values())
                        .filter(language -> language.has(helpKey(name)))
                        .map(language -> new Description(name, language.text(helpKey(name)))))
                .filter(description -> word.length() > 1
                        && startOfAWord.matcher(description.text()).find())
                .sorted(comparingInt(description -> description.text().length()))
                .map(Description::name)
                .distinct()
                .toList();
    }

    private static UsageError refusal(String typed, List<String> guesses) {
        List<String> best = guesses.subList(0, Math.min(MOST, guesses.size()));
        return best.isEmpty()
                ? new UsageError("usage.no-guess", Characters.excerpt(typed))
                : new UsageError("usage.command", Characters.excerpt(typed), String.join("\", \"", best));
    }

    private static String helpKey(String name) {
        return "help." + name.replace(' ', '.');
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf(' ') + 1);
    }
}
