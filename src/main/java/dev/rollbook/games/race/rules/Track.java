package dev.rollbook.games.race.rules;

import dev.rollbook.engine.Lists;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The cars and where they stand, in lane order, after {@code round} of {@code rounds} rounds. */
public record Track(int rounds, int round, List<String> names, List<Integer> positions) {

    public Track {
        if (names.size() != positions.size() || positions.stream().anyMatch(steps -> steps < 0 || steps > round)) {
            throw new IllegalArgumentException("Each car has one position, of at most one step a round");
        }
    }

    static Track empty(int rounds) {
        return new Track(rounds, 0, List.of(), List.of());
    }

    public int roundsLeft() {
        return rounds - round;
    }

    Track withCar(String name) {
        return new Track(rounds, round, Lists.with(names, name), Lists.with(positions, 0));
    }

    Track after(RoundPlayed played) {
        return new Track(rounds, played.round(), names, played.positions());
    }

    List<String> leaders() {
        int furthest = Collections.max(positions);
        return IntStream.range(0, names.size())
                .filter(lane -> positions.get(lane) == furthest)
                .mapToObj(names::get)
                .toList();
    }
}
