package dev.rollbook.games.draw.lists;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.ibm.icu.text.SpoofChecker;
import dev.rollbook.engine.Characters;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Entrants whose names a reader could take for one another. Two people could then be shown one entry.
 *
 * @param same whether the names are equal, and not just alike
 */
public record Alike(boolean same, List<NumberedName> entrants) {

    public record NumberedName(int number, String name) {}

    public static List<Alike> among(Stream<NumberedName> names) {
        SpoofChecker checker = new SpoofChecker.Builder().build();
        // A skeleton takes m for rn and I for l, so the spellings of one name may each have another.
        Map<String, String> looksOfSpelling = new HashMap<>();
        Function<NumberedName, String> looks = entrant -> {
            String visible = visible(entrant.name());
            return looksOfSpelling.computeIfAbsent(visible.toUpperCase(Locale.ROOT), any -> looks(checker, visible));
        };
        return names.collect(groupingBy(looks, LinkedHashMap::new, toList())).values().stream()
                .filter(group -> group.size() > 1)
                .map(group -> new Alike(
                        group.stream().map(NumberedName::name).distinct().count() == 1, group))
                .toList();
    }

    /** Letter case is dropped between two skeletons, since some letters are alike only as capitals and some only small. */
    private static String looks(SpoofChecker checker, String name) {
        return checker.getSkeleton(checker.getSkeleton(name).toUpperCase(Locale.ROOT));
    }

    private static String visible(String name) {
        StringBuilder visible = new StringBuilder();
        Normalizer.normalize(name, Normalizer.Form.NFKC)
                .codePoints()
                .filter(c -> !Characters.isSpace(c) && !Characters.isInvisible(c))
                .forEach(visible::appendCodePoint);
        return visible.toString();
    }
}
