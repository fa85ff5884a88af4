package dev.rollbook.games.draw;

import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.rules.DrawTerms;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.record.journal.Chain;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms of a draw as its organiser gives them. */
public record NewDraw(
        String title,
        List<String> prizes,
        int alternates,
        String rule,
        @Nullable PublicNumbers numbers,
        boolean byLink,
        @Nullable Instant closesAt,
        @Nullable Instant drawAt) {

    /** A sealed draw cannot be cancelled, so a mistyped year must not get that far. */
    private static final Duration FURTHEST = Duration.ofDays(366);

    /** The items of a typed list. A comma between digits, as in "50,000 won", parts nothing. */
    public static List<String> commaSeparated(String typed) {
        return Stream.of(typed.split("(?<!\\d)[,，]|[,，](?!\\d{3}(?!\\d))", -1))
                .map(Names::tidy)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** A text as it is hashed. One that was typed on several lines becomes one. */
    static String tidy(String typed) {
        return Names.tidy(typed.replaceAll("[\\t\\v]+", " "));
    }

    DrawTerms terms() {
        return new DrawTerms(
                tidy(title),
                prizes.stream().map(NewDraw::tidy).toList(),
                alternates,
                tidy(rule),
                numbers == null
                        ? null
                        : new PublicNumbers(numbers.count(), numbers.highest(), tidy(numbers.description())),
                byLink,
                closesAt == null ? null : Chain.format(closesAt),
                drawAt == null ? null : Chain.format(drawAt));
    }

    void checkTimes(Instant now) {
        checkAhead("closesAt", closesAt, now);
        checkAhead("drawAt", drawAt, now);
        if (closesAt != null && drawAt != null && drawAt.isBefore(closesAt)) {
            throw new Rejection("draw.drawn-before-closing");
        }
    }

    private static void checkAhead(String name, @Nullable Instant time, Instant now) {
        if (time != null && (!time.isAfter(now) || time.isAfter(now.plus(FURTHEST)))) {
            throw new Rejection("draw.bad-time", name, DrawTimes.shown(time, ZoneOffset.UTC));
        }
    }
}
