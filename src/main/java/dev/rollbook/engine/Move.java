package dev.rollbook.engine;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A move as a client sends it.
 *
 * @param arguments texts, whole numbers and booleans, and lists and maps of those
 * @param givesUp whether it ends the game against the mover, so that people confirm it and bots avoid it
 */
public record Move(String name, Map<String, Object> arguments, boolean givesUp) {

    public static Move of(String name) {
        return new Move(name, Map.of(), false);
    }

    public Move with(String argument, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(arguments);
        more.put(argument, value);
        return new Move(name, Collections.unmodifiableMap(more), givesUp);
    }

    public Move givingUp() {
        return new Move(name, arguments, true);
    }

    /** As it is typed after {@code game move}. */
    @Override
    public String toString() {
        return name + arguments.entrySet().stream().map(entry -> " " + entry).collect(joining());
    }
}
