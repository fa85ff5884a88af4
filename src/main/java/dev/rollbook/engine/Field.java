package dev.rollbook.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A value that a {@linkplain Move#asking move asks for}. The page draws it, the shell asks for it, the API describes it,
 * and a value that does not fit is refused before the move's reader runs.
 *
 * @param least the lowest number, the fewest characters or the fewest choices
 * @param values the choices, or for a text the samples that bots play, which no client is sent
 */
public record Field(String name, Kind kind, int least, int most, List<String> values) {
    public enum Kind {
        TEXT,
        NUMBER,
        ONE_OF,
        SOME_OF
    }

    public Field {
        values = List.copyOf(values);
        boolean possible = switch (kind) {
            case NUMBER -> true;
            case SOME_OF -> least >= 0 && least <= values.size();
            default -> !values.isEmpty();
        };
        if (least > most || !possible) {
            throw new IllegalArgumentException("No value fits the field " + name);
        }
    }

    /** A word or other text of so many characters. Read it with {@link Given#text}. */
    public static Field text(String name, int least, int most, List<String> samples) {
        return new Field(name, Kind.TEXT, least, most, samples);
    }

    /** Read it with {@link Given#number}. */
    public static Field number(String name, int least, int most) {
        return new Field(name, Kind.NUMBER, least, most, List.of());
    }

    /** Read it with {@link Given#choice}. */
    public static Field oneOf(String name, List<String> choices) {
        return new Field(name, Kind.ONE_OF, 1, 1, choices);
    }

    /** Several of the choices, each as often as it is listed at most. Read them with {@link Given#choices}. */
    public static Field someOf(String name, int least, int most, List<String> choices) {
        return new Field(name, Kind.SOME_OF, least, Math.min(most, choices.size()), choices);
    }

    /**
     * Its value among those given, tidied.
     *
     * @throws Rejection if that does not fit
     */
    public Object read(Given given) {
        return switch (kind) {
            case NUMBER -> given.number(name, least, most);
            case ONE_OF -> given.choice(name, values);
            case SOME_OF -> {
                List<String> chosen = given.choices(name, values);
                yield sized(chosen, chosen.size(), "given.count");
            }
            case TEXT -> {
                String text = Names.tidy(given.text(name));
                yield sized(text, Characters.count(text), "given.length");
            }
        };
    }

    /** Any value that fits. */
    public Object sample(RandomGenerator random) {
        if (kind == Kind.TEXT || kind == Kind.ONE_OF) {
            return values.get(random.nextInt(values.size()));
        }
        int number = (int) random.nextLong(least, most + 1L);
        if (kind == Kind.NUMBER) {
            return number;
        }
        List<String> some = new ArrayList<>(values);
        while (some.size() > number) {
            some.remove(random.nextInt(some.size()));
        }
        return List.copyOf(some);
    }

    private Object sized(Object value, int size, String code) {
        if (size < least || size > most) {
            throw new Rejection(code, name, size, least == most ? least : least + "–" + most);
        }
        return value;
    }
}
