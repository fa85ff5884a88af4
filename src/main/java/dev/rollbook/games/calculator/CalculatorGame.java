package dev.rollbook.games.calculator;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import java.util.List;

public final class CalculatorGame implements GameDefinition<CalculationState, Calculate, CalculationEvent> {

    @Override
    public List<Rules<CalculationState, Calculate, CalculationEvent>> versions() {
        return List.of(CalculatorRules.LATEST);
    }

    @Override
    public List<GameOption> options() {
        return List.of(GameOption.required("input", "1,2:3"));
    }

    @Override
    public Calculate start(Given options) {
        return new Calculate(options.text("input"));
    }

    @Override
    public Object view(CalculationState state, int seat) {
        return CalculationView.of(state);
    }

    @Override
    public Teller<CalculationState, CalculationEvent> teller() {
        return new CalculatorTeller();
    }

    @Override
    public String headline(CalculationState state) {
        return state instanceof CalculationState.Completed completed ? completed.sum() : "";
    }
}
