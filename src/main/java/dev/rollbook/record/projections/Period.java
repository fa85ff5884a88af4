package dev.rollbook.record.projections;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** From {@code since}, and before {@code until}. */
public record Period(Instant since, Instant until) {

    public static final Period ALWAYS = new Period(Instant.EPOCH, Instant.parse("9999-01-01T00:00:00Z"));

    /** Each end is a date in UTC, which counts whole, or a time. One that is left out is open. */
    public static Period of(@Nullable String since, @Nullable String until) {
        Period period = new Period(
                since == null || since.isBlank() ? ALWAYS.since : Times.parse("since", since, false),
                until == null || until.isBlank() ? ALWAYS.until : Times.parse("until", until, true));
        if (period.until.isBefore(period.since)) {
            throw new Rejection("period.backwards");
        }
        return period;
    }
}
