package dev.rollbook.games.race.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.ForkRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEvent.CarRegistered;
import dev.rollbook.games.race.rules.RaceEvent.RaceFinished;
import dev.rollbook.games.race.rules.RaceEvent.RaceForked;
import dev.rollbook.games.race.rules.RaceEvent.RaceStarted;
import dev.rollbook.games.race.rules.RaceEvent.RoundPlayed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Each round every car rolls 0 to 9 and moves one step on 4 or more. All that get furthest win. */
public final class RaceRules implements Rules<RaceState, RaceCommand, RaceEvent> {

    public static final String TYPE = "race";
    public static final RaceRules LATEST = new RaceRules();
    public static final int DIE_SIDES = 10;
    private static final int LOWEST_MOVING_ROLL = 4;

    private static final Vocabulary<RaceCommand> COMMANDS = new Vocabulary<>(Map.of(
            "StartRace", StartRace.class,
            "AdvanceRace", AdvanceRace.class,
            "ForkRace", ForkRace.class));
    private static final Vocabulary<RaceEvent> EVENTS = new Vocabulary<>(Map.of(
            "RaceStarted", RaceStarted.class,
            "CarRegistered", CarRegistered.class,
            "RoundPlayed", RoundPlayed.class,
            "RaceFinished", RaceFinished.class,
            "RaceForked", RaceForked.class));

    private RaceRules() {}

    @Override
    public List<RaceEvent> decide(RaceState state, RaceCommand command, Dice dice) {
        if (state instanceof RaceState.NotStarted && command instanceof StartRace start) {
            return start(start, dice);
        }
        if (state instanceof RaceState.NotStarted && command instanceof ForkRace fork) {
            return inherit(fork);
        }
        if (state instanceof RaceState.Running running && command instanceof AdvanceRace advance) {
            return play(running.track(), RaceEntry.checkRounds(advance.rounds()), dice);
        }
        throw Rejection.conflict(state.isOver() ? "race.over" : "command.out-of-turn");
    }

    private List<RaceEvent> start(StartRace start, Dice dice) {
        RaceEntry.checkNames(start.names());
        List<RaceEvent> events = new ArrayList<>();
        events.add(new RaceStarted(RaceEntry.checkRounds(start.rounds())));
        for (int lane = 1; lane <= start.names().size(); lane++) {
            events.add(new CarRegistered(lane, start.names().get(lane - 1)));
        }
        if (!start.stepped()) {
            events.addAll(play(fold(initialState(), events).track(), start.rounds(), dice));
        }
        return events;
    }

    private static List<RaceEvent> inherit(ForkRace fork) {
        RaceEntry.checkNames(fork.track().names());
        RaceEntry.checkRounds(fork.track().rounds());
        if (fork.track().roundsLeft() < 1) {
            throw Rejection.conflict("race.over");
        }
        return List.of(new RaceForked(fork.parent(), fork.track()));
    }

    private static List<RaceEvent> play(Track start, int rounds, Dice dice) {
        List<RaceEvent> events = new ArrayList<>();
        Track track = start;
        while (events.size() < rounds && track.roundsLeft() > 0) {
            RoundPlayed played = nextRound(track, dice);
            events.add(played);
            track = track.after(played);
        }
        if (track.roundsLeft() <= 0) {
            events.add(new RaceFinished(track.leaders()));
        }
        return events;
    }

    private static RoundPlayed nextRound(Track track, Dice dice) {
        int round = track.round() + 1;
        List<Integer> rolls = new ArrayList<>();
        List<Integer> positions = new ArrayList<>();
        for (int lane = 1; lane <= track.names().size(); lane++) {
            int roll = dice.roll("race/" + round + "/" + lane, DIE_SIDES);
            rolls.add(roll);
            positions.add(track.positions().get(lane - 1) + (roll >= LOWEST_MOVING_ROLL ? 1 : 0));
        }
        return new RoundPlayed(round, List.copyOf(rolls), List.copyOf(positions));
    }

    @Override
    public RaceState evolve(RaceState state, RaceEvent event) {
        return state.after(event);
    }

    @Override
    public RaceState initialState() {
        return new RaceState.NotStarted();
    }

    @Override
    public boolean opensStep(RaceEvent event) {
        return event instanceof RoundPlayed;
    }

    @Override
    public RaceCommand fork(RaceState state, ForkPoint parent) {
        return new ForkRace(parent, state.track());
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Vocabulary<RaceCommand> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<RaceEvent> events() {
        return EVENTS;
    }
}
