package dev.rollbook.proof.audit;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Times;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a verdict knows from outside the record. What is null was not given.
 *
 * @param code as it was announced
 * @param postedAt when it was announced
 * @param value what its source then gave
 */
public record Announcement(
        @Nullable String code,
        @Nullable Instant postedAt,
        @Nullable String value) {

    public static final Announcement NONE = new Announcement(null, null, null);

    /** All 64 digits are needed, since a forger could match the first few. */
    public static Announcement parse(@Nullable String code, @Nullable String postedAt, @Nullable String value) {
        String digits = code == null ? null : Characters.strip(code).toLowerCase(Locale.ROOT);
        if (digits != null && !digits.matches("[0-9a-f]{64}")) {
            throw new Rejection("announced.bad-code", Characters.excerpt(digits));
        }
        if (digits == null && postedAt != null) {
            throw new Rejection("announced.time-alone");
        }
        return new Announcement(digits, postedAt == null ? null : Times.parse("--announced", postedAt, true), value);
    }
}
