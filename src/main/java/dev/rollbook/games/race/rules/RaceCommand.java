package dev.rollbook.games.race.rules;

import dev.rollbook.engine.ForkPoint;
import java.util.List;

public sealed interface RaceCommand {

    /** Registers the cars and, unless the race is stepped, plays every round. */
    record StartRace(List<String> names, int rounds, boolean stepped) implements RaceCommand {}

    /** Plays that many rounds, or all that are left if those are fewer. */
    record AdvanceRace(int rounds) implements RaceCommand {}

    record ForkRace(ForkPoint parent, Track track) implements RaceCommand {}
}
