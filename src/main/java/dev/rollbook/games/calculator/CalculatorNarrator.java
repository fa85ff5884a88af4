package dev.rollbook.games.calculator;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.text.Narrator;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculationState.Completed;
import dev.rollbook.games.calculator.rules.CalculationState.Rejected;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.calculator.rules.Fault;
import java.util.List;

public final class CalculatorNarrator implements Narrator<CalculationState, CalculationEvent> {

    /** The key of the sentence that refuses an input. The same key with {@code .exit} adds that the program ends. */
    public static String refusalKey(CalculationRejected rejection) {
        return rejection.fault() == Fault.EMPTY_INPUT ? "calculator.empty" : "calculator.invalid";
    }

    /** The part at fault, and why. */
    public static String explanation(Language language, CalculationRejected rejection) {
        return language.text("fault." + rejection.fault().id(), rejection.place(), rejection.part());
    }

    @Override
    public List<String> tell(Language language, CalculationState before, CalculationEvent event) {
        return situation(language, CalculatorRules.LATEST.evolve(before, event));
    }

    @Override
    public List<String> situation(Language language, CalculationState state) {
        if (state instanceof Completed completed) {
            return List.of(language.text("calculator.result", completed.sum()));
        }
        if (state instanceof Rejected rejected) {
            CalculationRejected rejection = rejected.rejection();
            return List.of("[ERROR] " + language.text(refusalKey(rejection)), explanation(language, rejection));
        }
        return List.of();
    }
}
