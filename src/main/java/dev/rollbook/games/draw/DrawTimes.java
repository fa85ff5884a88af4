package dev.rollbook.games.draw;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.games.draw.rules.Quicknet;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** When a draw closes and is drawn. */
public final class DrawTimes {

    private static final Duration LEAST_NOTICE = Duration.ofSeconds(30);
    private static final Duration AFTER_A_SEAL_BY_HAND = Duration.ofMinutes(5);
    private static final Duration AFTER_CLOSING = Duration.ofHours(1);
    private static final DateTimeFormatter SHOWN =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'xxx", Locale.ROOT);

    private DrawTimes() {}

    /** To the second, and with its offset, since an announcement is read in other zones too. */
    public static String shown(Instant time, ZoneId zone) {
        return SHOWN.format(time.atZone(zone)).replace("+00:00", "");
    }

    static Optional<Instant> closesAt(Draw draw) {
        return Optional.ofNullable(draw.terms().closesAt()).map(Instant::parse);
    }

    /** The time of the hashed round once there is one, whatever was asked for. */
    static Optional<Instant> drawAt(Draw draw) {
        return draw.round()
                .map(Quicknet::timeOf)
                .or(() -> Optional.ofNullable(draw.terms().drawAt()).map(Instant::parse));
    }

    /** The list takes no change once it has closed, and numbers are not taken before the time that was announced. */
    static void checkInTime(Draw draw, DrawCommand command, Instant now) {
        boolean changesList = command instanceof DrawCommand.Enter || command instanceof DrawCommand.Remove;
        if (changesList
                && draw.phase() == DrawPhase.OPEN
                && !now.isBefore(closesAt(draw).orElse(Instant.MAX))) {
            throw Rejection.conflict("draw.closed");
        }
        Instant announced = drawAt(draw).orElse(now);
        if (command instanceof DrawCommand.Settle && now.isBefore(announced)) {
            throw Rejection.conflict("draw.too-early", shown(announced, ZoneOffset.UTC));
        }
    }

    static long roundForASealByHand(Draw draw, Instant now) {
        return round(drawAt(draw).orElse(now.plus(AFTER_A_SEAL_BY_HAND)), now);
    }

    /** A server that was down past the draw's time leaves the organiser as long to announce the code as was planned. */
    static long roundOnClosing(Draw draw, Instant now) {
        Instant closed = closesAt(draw).orElseThrow();
        Instant planned = drawAt(draw).orElse(closed.plus(AFTER_CLOSING));
        return round(planned.isAfter(now) ? planned : now.plus(Duration.between(closed, planned)), now);
    }

    private static long round(Instant wanted, Instant now) {
        return Math.max(Quicknet.firstRoundFrom(wanted), Quicknet.firstRoundFrom(now.plus(LEAST_NOTICE)));
    }
}
