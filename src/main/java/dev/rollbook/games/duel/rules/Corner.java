package dev.rollbook.games.duel.rules;

import dev.rollbook.engine.Secret;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a duel.
 *
 * @param lineUp empty until it has lined up, and its own secret until both sides have
 * @param items those not yet spent in a turn that was played
 * @param choice its move in the turn that is not yet played, if it has made one
 */
public record Corner(
        Secret<List<Pick>> lineUp,
        List<Integer> hp,
        List<String> items,
        @Nullable Secret<DuelEvent.Chose> choice) {
    /** Empty as well for a reader from whom it is hidden. */
    public List<Pick> team() {
        return lineUp.orElse(List.of());
    }

    boolean hasLinedUp() {
        return !hp.isEmpty();
    }

    Corner shown() {
        return new Corner(lineUp.opened(), hp, items, choice);
    }

    public int totalHp() {
        return hp.stream().mapToInt(Integer::intValue).sum();
    }

    /** The place in the team of the Pokémon in front, which is the last once all are down. */
    public int front() {
        return (int)
                Math.min(hp.size() - 1, hp.stream().takeWhile(left -> left == 0).count());
    }

    /** No damage carries over to the next Pokémon. */
    List<Integer> hpAfter(int damage) {
        List<Integer> left = new ArrayList<>(hp);
        left.set(front(), Math.max(0, hp.get(front()) - damage));
        return List.copyOf(left);
    }

    Corner after(Blow own, List<Integer> hpLeft) {
        return new Corner(
                lineUp,
                hpLeft,
                items.stream().filter(item -> !item.equals(own.item())).toList(),
                null);
    }
}
