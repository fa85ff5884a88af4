package dev.rollbook.games.duel.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side of a duel.
 *
 * @param team empty until it has lined up
 * @param items those not yet spent in a turn that was played
 * @param choice its move in the turn that is not yet played, if it has made one
 */
public record Corner(List<Pick> team, List<Integer> hp, List<String> items, DuelEvent.@Nullable Chose choice) {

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
                team,
                hpLeft,
                items.stream().filter(item -> !item.equals(own.item())).toList(),
                null);
    }
}
