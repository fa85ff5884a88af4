package dev.rollbook.games.calculator.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Dice;
import dev.rollbook.engine.ImpossibleEvent;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Vocabulary;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationCompleted;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRequested;
import dev.rollbook.games.calculator.rules.CalculationState.Completed;
import dev.rollbook.games.calculator.rules.CalculationState.Rejected;
import dev.rollbook.games.calculator.rules.CalculationState.Requested;
import java.util.List;
import java.util.Map;

/** One calculation is one game. A wrong input is an outcome like any other, and is stored. */
public final class CalculatorRules implements Rules<CalculationState, Calculate, CalculationEvent> {

    public static final String TYPE = "calculator";
    public static final CalculatorRules LATEST = new CalculatorRules();
    public static final int MAX_INPUT_LENGTH = 100_000;

    private static final Vocabulary<Calculate> COMMANDS = new Vocabulary<>(Map.of("Calculate", Calculate.class));
    private static final Vocabulary<CalculationEvent> EVENTS = new Vocabulary<>(Map.of(
            "CalculationRequested", CalculationRequested.class,
            "CalculationCompleted", CalculationCompleted.class,
            "CalculationRejected", CalculationRejected.class));

    private CalculatorRules() {}

    @Override
    public List<CalculationEvent> decide(CalculationState state, Calculate command, Dice dice) {
        if (!(state instanceof CalculationState.NotStarted)) {
            throw Rejection.conflict("command.out-of-turn");
        }
        if (Characters.count(command.input()) > MAX_INPUT_LENGTH) {
            throw new Rejection("calculator.too-long", Characters.count(command.input()), MAX_INPUT_LENGTH);
        }
        // Half a surrogate pair has no UTF-8 form, so it could not be stored as typed.
        if (!UTF_8.newEncoder().canEncode(command.input())) {
            throw new Rejection("input.garbled");
        }
        return List.of(new CalculationRequested(command.input()), Addition.of(command.input()));
    }

    @Override
    public CalculationState evolve(CalculationState state, CalculationEvent event) {
        if (state instanceof CalculationState.NotStarted && event instanceof CalculationRequested requested) {
            return new Requested(requested.input());
        }
        if (state instanceof Requested && event instanceof CalculationCompleted completed) {
            return new Completed(state.input(), completed.sum());
        }
        if (state instanceof Requested && event instanceof CalculationRejected rejected) {
            return new Rejected(state.input(), rejected);
        }
        throw new ImpossibleEvent(event);
    }

    @Override
    public CalculationState initialState() {
        return new CalculationState.NotStarted();
    }

    @Override
    public boolean opensStep(CalculationEvent event) {
        return false;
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
    public Vocabulary<Calculate> commands() {
        return COMMANDS;
    }

    @Override
    public Vocabulary<CalculationEvent> events() {
        return EVENTS;
    }
}
