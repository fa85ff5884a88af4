package dev.rollbook.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The named values that a client gave, as options or as a move's arguments. They may have been typed or sent as JSON,
 * so {@code 5} and {@code "5"} are the same, and names are taken in any letter case.
 */
public final class Given {

    private final Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> asked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private Given(Map<?, ?> given) {
        given.forEach((name, value) -> {
            if (value != null && values.put(String.valueOf(name), value) != null) {
                throw new Rejection("given.twice", Characters.excerpt(String.valueOf(name)));
            }
        });
    }

    /** Reads the values, and refuses any that the reader did not ask for: it is probably mistyped. */
    public static <T> T read(Map<?, ?> values, Function<Given, T> reader) {
        return read(values, List.of(), reader);
    }

    /** The same, with the options that were left out filled in. */
    public static <T> T read(Map<?, ?> values, List<GameOption> options, Function<Given, T> reader) {
        Given given = new Given(values);
        for (GameOption option : options) {
            given.asked.add(option.name());
            if (!option.required() && option.value() != null) {
                given.values.putIfAbsent(option.name(), option.value());
            }
        }
        if (!options.isEmpty()) {
            given.refuseUnasked();
        }
        T result = reader.apply(given);
        given.refuseUnasked();
        return result;
    }

    public boolean has(String name) {
        asked.add(name);
        return values.containsKey(name);
    }

    /** A list of texts reads as one text with commas. */
    public String text(String name) {
        Object value = value(name);
        List<?> parts = value instanceof List<?> list ? list : List.of(value);
        if (parts.stream().anyMatch(part -> part == null || part instanceof List || part instanceof Map)) {
            throw new Rejection("given.text", name);
        }
        return parts.stream().map(String::valueOf).collect(joining(","));
    }

    public @Nullable String textOrNull(String name) {
        return has(name) ? text(name) : null;
    }

    public int number(String name, int least, int most) {
        String digits = Normalizer.normalize(Characters.strip(text(name)), Normalizer.Form.NFKC);
        if (!digits.matches("-?[0-9]{1,18}") || Long.parseLong(digits) < least || Long.parseLong(digits) > most) {
            throw new Rejection("given.number", name, Characters.excerpt(digits), least, most);
        }
        return Integer.parseInt(digits);
    }

    public boolean flag(String name) {
        return has(name)
                && choice(name, List.of("true", "false", "yes", "no", "1", "0")).matches("true|yes|1");
    }

    public String choice(String name, List<String> choices) {
        String typed = Characters.strip(text(name));
        return choices.stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() ->
                        new Rejection("given.choice", name, Characters.excerpt(typed), String.join(", ", choices)));
    }

    /** Several of the choices, each as often as it is listed at most. They can also be typed as {@code a,b}. */
    public List<String> choices(String name, List<String> choices) {
        String typed = text(name);
        List<?> parts = value(name) instanceof List<?> list
                ? list
                : typed.isBlank() ? List.of() : List.of(typed.split(",", -1));
        List<String> left = new ArrayList<>(choices);
        List<String> chosen = new ArrayList<>();
        for (Object part : parts) {
            String choice = new Given(Map.of(name, part)).choice(name, left);
            left.remove(choice);
            chosen.add(choice);
        }
        return List.copyOf(chosen);
    }

    /**
     * A list of objects with the given fields. It can also be typed as {@code a:b,c:d}, with the fields in that order.
     */
    public <T> List<T> list(String name, List<String> fields, Function<Given, T> reader) {
        List<?> entries =
                value(name) instanceof List<?> list ? list : List.of(text(name).split(",", -1));
        return entries.stream()
                .map(entry -> read(entry instanceof Map<?, ?> map ? map : zip(name, fields, entry), reader))
                .toList();
    }

    private static Map<String, String> zip(String name, List<String> fields, @Nullable Object entry) {
        String[] parts = String.valueOf(entry).split(":", -1);
        if (parts.length != fields.size()) {
            throw new Rejection("given.list", name, String.join(":", fields));
        }
        return IntStream.range(0, parts.length).boxed().collect(toMap(fields::get, i -> parts[i]));
    }

    private Object value(String name) {
        if (!has(name)) {
            throw new Rejection("given.missing", name);
        }
        return requireNonNull(values.get(name));
    }

    private void refuseUnasked() {
        for (String name : values.keySet()) {
            if (!asked.contains(name)) {
                throw asked.isEmpty()
                        ? new Rejection("given.none", Characters.excerpt(name))
                        : new Rejection("given.unknown", Characters.excerpt(name), String.join(", ", asked));
            }
        }
    }
}
