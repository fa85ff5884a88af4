package dev.rollbook.games.calculator.rules;

public sealed interface CalculationEvent {

    record CalculationRequested(String input) implements CalculationEvent {}

    /** The sum is a string, because it may be of any size. */
    record CalculationCompleted(String sum) implements CalculationEvent {}

    /** {@code place} counts the numbers from 1, and is 0 when the fault is in none of them. */
    record CalculationRejected(Fault fault, int place, String part) implements CalculationEvent {}
}
