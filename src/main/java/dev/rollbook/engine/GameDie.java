package dev.rollbook.engine;

import java.util.List;
import java.util.function.Function;

/**
 * A die of 2 to 20 sides, whose faces count up from {@code lowest}.
 *
 * @param faces those that an event shows
 */
public record GameDie<E>(int lowest, int sides, Function<E, List<Integer>> faces) {

    public GameDie {
        if (sides < 2 || sides > 20) {
            throw new IllegalArgumentException("A die has 2 to 20 sides");
        }
    }
}
