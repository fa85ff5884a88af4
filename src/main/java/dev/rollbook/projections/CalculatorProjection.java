package dev.rollbook.projections;

import dev.rollbook.engine.Rules;
import dev.rollbook.games.calculator.CalculationState;
import dev.rollbook.games.calculator.CalculatorRules;
import org.springframework.stereotype.Component;

@Component
final class CalculatorProjection implements Projection<CalculationState> {

    @Override
    public Rules<CalculationState, ?, ?> rules() {
        return CalculatorRules.LATEST;
    }

    @Override
    public String headline(CalculationState calculation) {
        return calculation instanceof CalculationState.Completed completed ? completed.sum() : "";
    }
}
