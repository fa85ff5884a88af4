package dev.rollbook.games.calculator;

import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculationState.Completed;
import dev.rollbook.games.calculator.rules.CalculationState.Rejected;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.calculator.rules.Fault;
import java.util.List;

public final class CalculatorTeller implements Teller<CalculationState, CalculationEvent> {

    /** The key of the sentence that refuses an input. The same key with {@code .exit} adds that the program ends. */
    public static String refusalKey(CalculationRejected rejection) {
        return rejection.fault() == Fault.EMPTY_INPUT ? "calculator.empty" : "calculator.invalid";
    }

    /** The part at fault, and why. */
    public static String explanation(Words words, CalculationRejected rejection) {
        return words.text("fault." + rejection.fault().id(), rejection.place(), rejection.part());
    }

    @Override
    public List<String> tell(Words words, CalculationState before, CalculationEvent event) {
        return situation(words, CalculatorRules.LATEST.evolve(before, event));
    }

    @Override
    public List<String> situation(Words words, CalculationState state) {
        if (state instanceof Completed completed) {
            return List.of(words.text("calculator.result", completed.sum()));
        }
        if (state instanceof Rejected rejected) {
            CalculationRejected rejection = rejected.rejection();
            return List.of("[ERROR] " + words.text(refusalKey(rejection)), explanation(words, rejection));
        }
        return List.of();
    }
}
