package dev.rollbook.engine;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words for a game that brings none: from its messages if it has them, and else from its records' names and fields. */
public final class Plainly {

    /** The teller of a game that brings none. */
    public record PlainTeller<S extends GameState, E>(String type) implements Teller<S, E> {
        @Override
        public List<String> tell(Words words, S before, E event) {
            return List.of(event(words, type, event));
        }
    }

    private Plainly() {}

    /** The message {@code <type>.event.<Record>} with the record's fields, or else such as "Card drawn: suit hearts". */
    public static String event(Words words, String type, Object event) {
        String name = event.getClass().getSimpleName();
        String key = type + ".event." + name;
        Map<String, @Nullable Object> fields = fieldsOf(event);
        return words.has(key) ? words.text(key, fields.values().toArray()) : sentence(name, fields);
    }

    /** The message {@code <type>.move.<name>} with the move's arguments, or else such as "Guess: number 5". */
    public static String move(Words words, String type, Move move) {
        String key = type + ".move." + move.name();
        return words.has(key)
                ? words.text(key, move.arguments().values().toArray())
                : sentence(move.name(), move.arguments());
    }

    /** A line for each field. */
    public static List<String> view(Object view) {
        return fieldsOf(view).entrySet().stream()
                .map(field -> heading(field.getKey()) + ": " + value(field.getValue()))
                .toList();
    }

    /** {@code winRate} and {@code win-rate} as "Win rate". */
    public static String heading(String name) {
        String spaced = spaced(name);
        return spaced.isEmpty() ? "" : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    /** A record's fields, in their order. Anything else has none. */
    public static Map<String, @Nullable Object> fieldsOf(Object value) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (RecordComponent field :
                requireNonNullElse(value.getClass().getRecordComponents(), new RecordComponent[0])) {
            try {
                field.getAccessor().setAccessible(true);
                fields.put(field.getName(), field.getAccessor().invoke(value));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return fields;
    }

    private static String sentence(String name, Map<String, ?> fields) {
        return heading(name) + (fields.isEmpty() ? "" : ": " + listed(fields));
    }

    private static String listed(Map<?, ?> fields) {
        return fields.entrySet().stream()
                .filter(field -> field.getValue() != null)
                .map(field -> spaced(String.valueOf(field.getKey())) + " " + value(field.getValue()))
                .collect(joining(", "));
    }

    private static String value(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Plainly::value).collect(joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return "(" + listed(map) + ")";
        }
        return value instanceof Record ? value(fieldsOf(value)) : Objects.toString(value, "-");
    }

    private static String spaced(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|-", " ").toLowerCase(Locale.ROOT);
    }
}
