package dev.rollbook.record.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as they are stored, and as people write them. */
public final class Times {

    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-M-d['T'H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("[XXX][X]]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final Pattern SPAN = Pattern.compile("([0-9]{1,5}) *(\\p{L}+)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "s|secs?|seconds?|초", ChronoUnit.SECONDS,
            "m|mins?|minutes?|분", ChronoUnit.MINUTES,
            "h|hrs?|hours?|시간", ChronoUnit.HOURS,
            "d|days?|일", ChronoUnit.DAYS,
            "w|weeks?|주", ChronoUnit.WEEKS);

    private Times() {}

    /** A length of time such as {@code 30d} or {@code 6 hours}. */
    public static Optional<Duration> span(String typed) {
        Matcher span = SPAN.matcher(typed.toLowerCase(Locale.ROOT));
        return UNITS.entrySet().stream()
                .filter(unit -> span.matches() && span.group(2).matches(unit.getKey()))
                .findFirst()
                .map(unit -> unit.getValue().getDuration().multipliedBy(Long.parseLong(span.group(1))));
    }

    /** The time, cut to what every database stores exactly. */
    public static Instant now(Clock clock) {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** Without an offset it is in UTC. */
    public static Instant parse(String name, String typed, boolean endOfDay) {
        return parse(name, typed, endOfDay, ZoneOffset.UTC);
    }

    /** A bare date means its start in the zone, or with {@code endOfDay} the start of the next. */
    public static Instant parse(String name, String typed, boolean endOfDay, ZoneId zone) {
        // In an address, the plus of an offset arrives as a space.
        String text = Characters.plainDigits(Characters.strip(typed))
                .replaceFirst("^(\\d{4})[./](\\d+)[./]", "$1-$2-")
                .replaceFirst("^([\\d-]+) +", "$1T")
                .replace(' ', '+');
        try {
            if (text.matches("\\d{4}-.*")) {
                TemporalAccessor parsed = FORMAT.withZone(zone).parseBest(text, Instant::from, LocalDate::from);
                return parsed instanceof LocalDate day
                        ? day.plusDays(endOfDay ? 1 : 0).atStartOfDay(zone).toInstant()
                        : Instant.from(parsed).truncatedTo(ChronoUnit.MILLIS);
            }
            throw new Rejection("given.time", name, Characters.excerpt(typed));
        } catch (DateTimeException e) {
            throw new Rejection("given.time", name, Characters.excerpt(typed));
        }
    }
}
