package dev.rollbook.members;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.Arrays;
import java.util.Locale;

/** Constants as they are typed and stored. */
final class Keywords {
    private Keywords() {}

    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Refuses any other word with the given code, the word and the choices. */
    static <E extends Enum<E>> E one(String refusal, String typed, E[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(Characters.strip(typed)))
                .findFirst()
                .orElseThrow(() -> new Rejection(
                        refusal,
                        Characters.excerpt(typed),
                        Arrays.stream(choices).map(Keywords::id).collect(joining(", "))));
    }
}
