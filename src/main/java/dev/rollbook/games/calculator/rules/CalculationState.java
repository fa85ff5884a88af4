package dev.rollbook.games.calculator.rules;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Status;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;

/** One record for each phase of a calculation. */
public sealed interface CalculationState extends GameState {

    String input();

    @Override
    default Status status() {
        return Status.PLAYING;
    }

    @Override
    default int step() {
        return 0;
    }

    record NotStarted() implements CalculationState {
        @Override
        public String input() {
            return "";
        }
    }

    record Requested(String input) implements CalculationState {}

    record Completed(String input, String sum) implements CalculationState {
        @Override
        public Status status() {
            return Status.FINISHED;
        }
    }

    record Rejected(String input, CalculationRejected rejection) implements CalculationState {
        @Override
        public Status status() {
            return Status.REJECTED;
        }
    }
}
