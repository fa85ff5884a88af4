package dev.rollbook.games.derby.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A race in which each car is a player, with extra rounds until every prize has one winner. */
public final class DerbyRules implements Rules<Derby, RunDerby, DerbyEvent> {

    public static final String TYPE = "derby";
    public static final DerbyRules V1 = new DerbyRules();
    public static final int MAX_ROUNDS = 1_000;

    private static final int DIE_SIDES = 10;
    private static final int MAX_EXTRA_ROUNDS = 200;
    private static final Vocabulary<RunDerby> COMMANDS = new Vocabulary<>(Map.of("RunDerby", RunDerby.class));
    private static final Vocabulary<DerbyEvent> EVENTS = new Vocabulary<>(Map.of(
            "DerbyStarted", DerbyEvent.DerbyStarted.class,
            "DerbyRound", DerbyEvent.DerbyRound.class,
            "ExtraRound", DerbyEvent.ExtraRound.class,
            "DerbyFinished", DerbyEvent.DerbyFinished.class));

    private DerbyRules() {}

    @Override
    public List<DerbyEvent> decide(Derby start, RunDerby run, Dice dice) {
        if (start.rounds() > 0 || run.rounds() < 1 || run.rounds() > MAX_ROUNDS || run.prizes() < 1) {
            throw Rejection.conflict("command.out-of-turn");
        }
        List<DerbyEvent> events = new ArrayList<>(List.of(new DerbyEvent.DerbyStarted(run.rounds(), run.prizes())));
        Derby derby = evolve(start, events.get(0));
        while (goesOn(derby)) {
            events.add(derby.round() < derby.rounds() ? round(derby, dice) : extraRound(derby, dice));
            derby = evolve(derby, events.get(events.size() - 1));
        }
        events.add(new DerbyEvent.DerbyFinished(
                derby.order().stream().limit(run.prizes()).toList()));
        return events;
    }

    private static boolean goesOn(Derby derby) {
        return derby.round() < derby.rounds()
                || (derby.round() < derby.rounds() + MAX_EXTRA_ROUNDS
                        && !derby.tied().isEmpty());
    }

    private static DerbyEvent round(Derby derby, Dice dice) {
        List<Integer> rolls = rolls(
                derby,
                IntStream.rangeClosed(1, derby.distances().size()).boxed().toList(),
                dice);
        List<Integer> distances = IntStream.range(0, rolls.size())
                .mapToObj(lane -> derby.distances().get(lane) + (Derby.moves(rolls.get(lane)) ? 1 : 0))
                .toList();
        return new DerbyEvent.DerbyRound(derby.round() + 1, rolls, distances);
    }

    private static DerbyEvent extraRound(Derby derby, Dice dice) {
        return new DerbyEvent.ExtraRound(derby.round() + 1, derby.tied(), rolls(derby, derby.tied(), dice));
    }

    private static List<Integer> rolls(Derby derby, List<Integer> seats, Dice dice) {
        return seats.stream()
                .map(seat -> dice.roll("race/" + (derby.round() + 1) + "/" + seat, DIE_SIDES))
                .toList();
    }

    @Override
    public Derby evolve(Derby derby, DerbyEvent event) {
        if (event instanceof DerbyEvent.DerbyStarted started) {
            return new Derby(started.rounds(), started.prizes(), 0, derby.distances(), derby.places(), null, List.of());
        }
        if (event instanceof DerbyEvent.DerbyFinished end) {
            return derby.after(end);
        }
        return event instanceof DerbyEvent.DerbyRound played
                ? derby.after(played)
                : derby.after((DerbyEvent.ExtraRound) event);
    }

    @Override
    public Derby initialState() {
        return initialState(2);
    }

    @Override
    public Derby initialState(int seats) {
        return Derby.of(seats);
    }

    @Override
    public boolean opensStep(DerbyEvent event) {
        return event instanceof DerbyEvent.DerbyRound || event instanceof DerbyEvent.ExtraRound;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Vocabulary<RunDerby> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<DerbyEvent> events() {
        return EVENTS;
    }
}
