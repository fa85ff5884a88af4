package dev.rollbook.games.competition.rules;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who meets whom, as seeds from 0. A seed beyond the last stands for a bye. */
final class Pairings {

    record Pair(int first, int second) {}

    private Pairings() {}

    static int roundsOfALeg(int entrants) {
        return entrants - 1 + entrants % 2;
    }

    static int roundsOfAKnockout(int entrants) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1);
    }

    /**
     * A round of a league, from 0, by the circle method. Within the circle everyone has each distance once to either
     * side, and so the first seat in half of those matches. Every other leg turns the seats.
     */
    static List<Pair> ofALeague(int entrants, int round) {
        int circle = roundsOfALeg(entrants);
        int turn = round % circle;
        int leg = round / circle;
        return IntStream.rangeClosed(0, circle / 2)
                .mapToObj(distance -> {
                    int one = (turn + distance) % circle;
                    int other = distance == 0 ? circle : (turn - distance + circle) % circle;
                    boolean inOrder = other == entrants || ((distance == 0 ? turn : distance) + leg) % 2 == 0;
                    return inOrder ? new Pair(one, other) : new Pair(other, one);
                })
                .toList();
    }

    /** The seeds from the top of the bracket to its foot, so that the best meet last. */
    static List<Integer> bracket(int entrants) {
        List<Integer> lines = List.of(0);
        while (lines.size() < entrants) {
            int last = 2 * lines.size() - 1;
            lines = lines.stream().flatMap(seed -> Stream.of(seed, last - seed)).toList();
        }
        return lines;
    }
}
