package dev.rollbook.engine.support;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Move;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words for a game that brings none: from its messages if it has them, and else from its records' names and fields. */
public final class DefaultWords {
    private DefaultWords() {}

    /** The message {@code <type>.event.<Record>} with the record's fields, or else such as "Card drawn: suit hearts". */
    public static String event(Words words, String type, Object event) {
        String name = event.getClass().getSimpleName();
        return sentence(words, type + ".event." + name, name, Records.fieldsOf(event));
    }

    /** The message {@code <type>.move.<name>} with the move's arguments, or else such as "Guess: number 5". */
    public static String move(Words words, String type, Move move) {
        Map<String, Object> arguments = new LinkedHashMap<>(move.arguments());
        String key = type + ".move." + move.name();
        if (words.has(key)) {
            move.fields().forEach(field -> arguments.put(field.name(), "…"));
        }
        return sentence(words, key, move.name(), arguments);
    }

    /**
     * A line for each field that holds something, under the message {@code <type>.field.<name>}. A list of hands, rows
     * or other records has a line for each.
     */
    public static List<String> view(Words words, String type, Object view) {
        List<String> lines = new ArrayList<>();
        Records.fieldsOf(view).forEach((name, value) -> {
            String key = type + ".field." + name;
            String heading = words.has(key) ? words.text(key) : heading(name);
            if (value instanceof List<?> list && list.stream().anyMatch(DefaultWords::needsALine)) {
                for (int i = 0; i < list.size(); i++) {
                    lines.add(heading + " (" + whose(list.get(i), i + 1) + "): " + bare(list.get(i)));
                }
            } else if (value != null && !bare(value).isEmpty()) {
                lines.add(heading + ": " + bare(value));
            }
        });
        return lines;
    }

    /** {@code winRate} and {@code win-rate} as "Win rate". */
    public static String heading(String name) {
        String spaced = spaced(name);
        return spaced.isEmpty() ? "" : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    private static boolean needsALine(@Nullable Object entry) {
        return entry instanceof Secret || entry instanceof Record || entry instanceof List;
    }

    private static String whose(@Nullable Object entry, int position) {
        return entry instanceof Secret<?> secret
                        && secret.seats().size() == 1
                        && secret.seats().get(0) > 0
                ? Teller.seat(secret.seats().get(0))
                : String.valueOf(position);
    }

    private static String sentence(Words words, String key, String name, Map<String, ?> fields) {
        return words.has(key)
                ? words.text(key, fields.values().toArray())
                : heading(name) + (fields.isEmpty() ? "" : ": " + bare(fields));
    }

    /** A value without brackets around the whole. */
    private static String bare(@Nullable Object value) {
        if (value instanceof Secret<?> secret && secret.isShown()) {
            return bare(secret.get());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(DefaultWords::nested).collect(joining(", "));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .filter(field -> field.getValue() != null)
                    .map(field -> spaced(String.valueOf(field.getKey())) + " " + nested(field.getValue()))
                    .collect(joining(", "));
        }
        return value instanceof Record ? bare(Records.fieldsOf(value)) : Objects.toString(value, "-");
    }

    private static String nested(@Nullable Object value) {
        if (value instanceof Secret<?> secret && secret.isShown()) {
            return nested(secret.get());
        }
        if (value instanceof List) {
            return "[" + bare(value) + "]";
        }
        return value instanceof Map || value instanceof Record ? "(" + bare(value) + ")" : bare(value);
    }

    private static String spaced(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|-", " ").toLowerCase(Locale.ROOT);
    }
}
