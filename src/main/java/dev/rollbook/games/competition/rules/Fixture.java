package dev.rollbook.games.competition.rules;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Lists;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One meeting of two entrants. They are numbered from 1 through the whole competition.
 *
 * @param second null for a bye
 * @param deadline by when both must have taken their seats; null until its round begins
 * @param matches those that have ended. It takes another after one that was called off, or in a knockout drawn
 */
public record Fixture(
        int number,
        int round,
        UUID first,
        @Nullable UUID second,
        @Nullable Instant deadline,
        List<EndedMatch> matches,
        @Nullable Result result) {

    public static final int MAX_MATCHES = 255;

    public enum Outcome {
        FIRST,
        SECOND,
        DRAW,
        /** Both lose. */
        VOID
    }

    public enum Cause {
        PLAYED,
        WALKOVER,
        /** An entrant has withdrawn. */
        FORFEIT,
        BYE,
        RULING;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Result(Outcome outcome, Cause cause) {}

    /**
     * A match as its own record has it.
     *
     * @param ending the table's word for it, such as {@code resigned} or {@code no-show}
     */
    public record EndedMatch(UUID id, String receipt, Instant endedAt, String ending, Outcome outcome) {}

    public List<UUID> players() {
        return second == null ? List.of(first) : List.of(first, second);
    }

    /** The seats of its next match. They turn after each draw. */
    public List<UUID> seats() {
        return draws() % 2 == 0 ? players() : List.of(requireNonNull(second), first);
    }

    public boolean isWaiting() {
        return deadline != null && result == null;
    }

    public @Nullable UUID winner() {
        Outcome outcome = result == null ? null : result.outcome();
        return outcome == Outcome.FIRST ? first : outcome == Outcome.SECOND ? second : null;
    }

    long draws() {
        return matches.stream().filter(match -> match.outcome() == Outcome.DRAW).count();
    }

    Fixture until(Instant time) {
        return new Fixture(number, round, first, second, time, matches, result);
    }

    Fixture after(EndedMatch match) {
        return new Fixture(number, round, first, second, deadline, Lists.with(matches, match), result);
    }

    Fixture with(@Nullable Result decided) {
        return new Fixture(number, round, first, second, deadline, matches, decided);
    }
}
