package dev.rollbook.games.race.web;

import dev.rollbook.doors.text.Steps;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import dev.rollbook.games.race.rules.RaceState;
import java.util.List;

/** A race after one round. The first frame has no rolls. */
record RaceFrame(int step, List<Integer> rolls, List<Integer> positions) {

    static RaceFrame of(Steps.Step<RaceState, RaceEvent> step) {
        List<Integer> rolls = step.moments().get(0).event() instanceof RoundPlayed round ? round.rolls() : List.of();
        return new RaceFrame(step.number(), rolls, step.state().track().positions());
    }
}
