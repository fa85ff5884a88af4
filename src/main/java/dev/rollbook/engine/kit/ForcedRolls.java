package dev.rollbook.engine.kit;

import dev.rollbook.engine.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The rolls that a test has chosen. As with real dice, a label gives the same value each time. */
final class ForcedRolls implements ToIntFunction<Dice.Roll> {

    private final Map<String, Integer> byLabel = new HashMap<>();
    private final Deque<Integer> next = new ArrayDeque<>();
    private final Set<String> rolled = new HashSet<>();

    void label(String label, int value) {
        byLabel.put(label, value);
    }

    void next(int... values) {
        Arrays.stream(values).forEach(next::add);
    }

    /** Follows the swaps of {@link Dice#shuffle}, to know where each wanted item lies when its turn comes. */
    void shuffle(String label, int... first) {
        List<Integer> order = new ArrayList<>(
                IntStream.rangeClosed(0, Arrays.stream(first).max().orElse(0))
                        .boxed()
                        .toList());
        for (int i = 0; i < first.length; i++) {
            int place = order.indexOf(first[i]);
            if (place < i) {
                throw new AssertionError("A shuffle cannot put first " + Arrays.toString(first));
            }
            label(label + "/" + i, place - i);
            Collections.swap(order, i, place);
        }
    }

    ForcedRolls copy() {
        ForcedRolls copy = new ForcedRolls();
        copy.byLabel.putAll(byLabel);
        copy.next.addAll(next);
        copy.rolled.addAll(rolled);
        return copy;
    }

    @Override
    public int applyAsInt(Dice.Roll fair) {
        if (rolled.add(fair.label()) && !byLabel.containsKey(fair.label()) && !next.isEmpty()) {
            label(fair.label(), next.remove());
        }
        int value = byLabel.getOrDefault(fair.label(), fair.value());
        if (value < 0 || value >= fair.bound()) {
            throw new AssertionError(
                    "The roll \"" + fair.label() + "\" gives 0 to " + (fair.bound() - 1) + ", and not " + value);
        }
        return value;
    }
}
