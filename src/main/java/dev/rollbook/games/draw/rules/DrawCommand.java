package dev.rollbook.games.draw.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface DrawCommand {

    record Open(DrawTerms terms, List<Entry> entrants) implements DrawCommand {}

    record Enter(List<Entry> entrants) implements DrawCommand {}

    record Remove(int number) implements DrawCommand {}

    record Cancel() implements DrawCommand {}

    /** {@code round} is drand's, and null for a draw by numbers. */
    record Seal(@Nullable Long round) implements DrawCommand {}

    record Settle(String value) implements DrawCommand {}

    /** Takes a prize from the entrant who has not claimed it. */
    record Pass(int number, String reason) implements DrawCommand {}
}
