package dev.rollbook.engine;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A move as a client sends it.
 *
 * @param arguments texts, whole numbers and booleans, and lists and maps of those
 * @param givesUp whether it ends the game against the mover, so that people confirm it and bots avoid it
 * @param fields the arguments that the player has yet to fill in
 */
public record Move(String name, Map<String, Object> arguments, boolean givesUp, List<Field> fields) {
    public Move(String name, Map<String, Object> arguments, boolean givesUp) {
        this(name, arguments, givesUp, List.of());
    }

    public static Move of(String name) {
        return new Move(name, Map.of(), false);
    }

    public Move with(String argument, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(arguments);
        more.put(argument, value);
        return new Move(name, Collections.unmodifiableMap(more), givesUp, fields);
    }

    public Move givingUp() {
        return new Move(name, arguments, true, fields);
    }

    /** One move in place of a move for each value, such as each word of a dictionary. */
    public Move asking(Field... more) {
        return new Move(name, arguments, givesUp, Lists.join(fields, List.of(more)));
    }

    /** This move with a sample in each of its fields, ready to be played. */
    public Move sample(RandomGenerator random) {
        Move filled = new Move(name, arguments, givesUp);
        for (Field field : fields) {
            filled = filled.with(field.name(), field.sample(random));
        }
        return filled;
    }

    /** As it is typed after {@code game move}. */
    @Override
    public String toString() {
        return name + arguments.entrySet().stream().map(entry -> " " + entry).collect(joining());
    }
}
