package dev.rollbook.games.draw.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface DrawEvent {

    record Opened(DrawTerms terms) implements DrawEvent {}

    /** The entrants have the numbers from {@code first} on. */
    record Entered(int first, List<Entry> entrants) implements DrawEvent {}

    record Removed(int number) implements DrawEvent {}

    record Cancelled() implements DrawEvent {}

    record Sealed(String source, String code) implements DrawEvent {}

    /** {@code picks} are entrants' numbers: one for each prize, and then the alternates. */
    record Drawn(String value, List<Integer> picks) implements DrawEvent {}

    /** {@code alternate} takes the prize, and is null once they have run out. */
    record Passed(int number, String reason, @Nullable Integer alternate) implements DrawEvent {}
}
