package dev.rollbook.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;

/** Reads a date or a time as people write it. Without an offset it is in UTC. */
public final class Times {

    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-M-d['T'H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("[XXX][X]]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT)
            .withZone(ZoneOffset.UTC);

    private Times() {}

    /** A bare date means its start, or with {@code endOfDay} the start of the next. */
    public static Instant parse(String name, String typed, boolean endOfDay) {
        // In an address, the plus of an offset arrives as a space.
        String text = Characters.strip(typed)
                .replaceFirst("^(\\d{4})[./](\\d+)[./]", "$1-$2-")
                .replaceFirst("^([\\d-]+) +", "$1T")
                .replace(' ', '+');
        try {
            if (text.matches("\\d{4}-.*")) {
                TemporalAccessor parsed = FORMAT.parseBest(text, Instant::from, LocalDate::from);
                return parsed instanceof LocalDate day
                        ? day.plusDays(endOfDay ? 1 : 0)
                                .atStartOfDay(ZoneOffset.UTC)
                                .toInstant()
                        : Instant.from(parsed).truncatedTo(ChronoUnit.MILLIS);
            }
            throw new Rejection("given.time", name, Characters.excerpt(typed));
        } catch (DateTimeException e) {
            throw new Rejection("given.time", name, Characters.excerpt(typed));
        }
    }
}
