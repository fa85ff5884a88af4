package dev.rollbook.games.calculator;

import dev.rollbook.doors.views.Unwrapped;
import dev.rollbook.games.calculator.rules.CalculationEvent;
import dev.rollbook.games.calculator.rules.CalculationState;
import org.jspecify.annotations.Nullable;

/** Either {@code sum} is set, or {@code fault} with the {@code part} at fault. */
public record CalculationView(
        String input,
        @Nullable String sum,
        @Nullable String fault,
        @Nullable String part) implements Unwrapped {

    static CalculationView of(CalculationState state) {
        if (state instanceof CalculationState.Rejected rejected) {
            CalculationEvent.CalculationRejected why = rejected.rejection();
            return new CalculationView(state.input(), null, why.fault().id(), why.part());
        }
        String sum = state instanceof CalculationState.Completed completed ? completed.sum() : null;
        return new CalculationView(state.input(), sum, null, null);
    }
}
