package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;

/** The {@code name=value} words of a command line. */
public final class NamedValues {

    private NamedValues() {}

    /** A value is text, unless it is a JSON list of objects. */
    public static Map<String, Object> of(List<String> words) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (String word : words) {
            String[] parts = word.split("[=＝]", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                throw new UsageError("usage.named-value", Characters.excerpt(word));
            }
            if (values.put(parts[0], value(parts[0], parts[1])) != null) {
                throw new Rejection("given.twice", Characters.excerpt(parts[0]));
            }
        }
        return values;
    }

    /** A move as it would be typed. */
    public static String typed(String move, Map<String, Object> arguments) {
        return move
                + arguments.entrySet().stream()
                        .map(argument -> " " + argument.getKey() + "=" + typed(argument.getValue()))
                        .collect(joining());
    }

    public static String typed(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(NamedValues::typed).collect(joining(","));
        }
        if (value instanceof Map<?, ?> fields) {
            return fields.values().stream().map(NamedValues::typed).collect(joining(":"));
        }
        return value.toString().contains(" ") ? "\"" + value + "\"" : value.toString();
    }

    private static Object value(String name, String typed) {
        try {
            return typed.matches("(?s)\\[\\s*\\{.*") ? Json.MAPPER.readValue(typed, List.class) : typed;
        } catch (JacksonException e) {
            throw new Rejection("given.json", name, e.getOriginalMessage());
        }
    }
}
