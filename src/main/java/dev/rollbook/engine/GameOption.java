package dev.rollbook.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that is chosen when a game starts.
 *
 * @param value what it is if left out, or for a required option an example; null if it then has no value
 */
public record GameOption(String name, Kind kind, @Nullable String value, boolean required, List<String> choices) {

    public enum Kind {
        TEXT,
        NUMBER,
        FLAG,
        CHOICE,
        TIME
    }

    public static GameOption required(String name, String example) {
        return new GameOption(name, Kind.TEXT, example, true, List.of());
    }

    public static GameOption optional(String name, Kind kind) {
        return new GameOption(name, kind, null, false, List.of());
    }

    public static GameOption number(String name, int ifAbsent) {
        return new GameOption(name, Kind.NUMBER, String.valueOf(ifAbsent), false, List.of());
    }

    public static GameOption flag(String name) {
        return new GameOption(name, Kind.FLAG, "false", false, List.of());
    }

    /** The first is taken if it is left out. */
    public static GameOption choice(String name, List<String> choices) {
        return new GameOption(name, Kind.CHOICE, choices.get(0), false, choices);
    }
}
