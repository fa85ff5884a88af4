package dev.rollbook.games.race.rules;

import dev.rollbook.engine.ForkPoint;
import java.util.List;

public sealed interface RaceEvent {

    record RaceStarted(int rounds) implements RaceEvent {}

    record CarRegistered(int lane, String name) implements RaceEvent {}

    /** Both lists are in lane order. */
    record RoundPlayed(int round, List<Integer> rolls, List<Integer> positions) implements RaceEvent {}

    record RaceFinished(List<String> winners) implements RaceEvent {}

    record RaceForked(ForkPoint parent, Track track) implements RaceEvent {}
}
