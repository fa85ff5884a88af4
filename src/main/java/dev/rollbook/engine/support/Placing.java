package dev.rollbook.engine.support;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The result of a match, from what its game says and from who went out when.
 *
 * @param places every seat, best first, with those that share a place together
 * @param winners best first; none of them is out
 */
public record Placing(List<List<Integer>> places, List<Integer> winners) {
    public static final Placing NONE = new Placing(List.of(), List.of());

    /**
     * Of a match that ended before its game did. All who are still in share the win.
     *
     * @param out the seats that are out, in the order of their going, with those that went together in one list
     */
    public static Placing cutShort(int seats, List<List<Integer>> out) {
        List<List<Integer>> places = places(List.of(), seats, out);
        return new Placing(places, without(places.get(0), flat(out)));
    }

    /** Of a game that was played to its end. */
    public static <S extends GameState> Placing played(
            GameDefinition<S, ?, ?> game, S state, int seats, List<List<Integer>> outBefore) {
        List<List<Integer>> out = Lists.with(
                outBefore,
                without(all(seats), flat(outBefore)).stream()
                        .filter(seat -> game.isOut(state, seat))
                        .toList());
        List<List<Integer>> ranked = game.places(state);
        List<List<Integer>> places = places(ranked, seats, out);
        List<Integer> winners = without(game.winners(state), flat(out));
        boolean firstWins = places.size() > 1 && (!ranked.isEmpty() || flat(out).size() == seats - 1);
        return new Placing(places, winners.isEmpty() && firstWins ? without(places.get(0), flat(out)) : winners);
    }

    /** One more than the number of seats that did better. */
    public int placeOf(int seat) {
        return 1
                + places.stream()
                        .takeWhile(place -> !place.contains(seat))
                        .mapToInt(List::size)
                        .sum();
    }

    private static List<List<Integer>> places(List<List<Integer>> ranked, int seats, List<List<Integer>> out) {
        List<List<Integer>> places = new ArrayList<>();
        for (List<Integer> place : Lists.with(ranked, all(seats))) {
            places.add(without(without(place, flat(out)), flat(places)));
        }
        for (int i = out.size() - 1; i >= 0; i--) {
            places.add(without(out.get(i), flat(out.subList(0, i))));
        }
        return places.stream().filter(place -> !place.isEmpty()).toList();
    }

    private static List<Integer> all(int seats) {
        return IntStream.rangeClosed(1, seats).boxed().toList();
    }

    private static List<Integer> flat(List<List<Integer>> groups) {
        return groups.stream().flatMap(List::stream).toList();
    }

    private static List<Integer> without(List<Integer> seats, List<Integer> others) {
        return seats.stream().filter(seat -> !others.contains(seat)).toList();
    }
}
