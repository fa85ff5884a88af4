package dev.rollbook.play.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Seats;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** The players whom bots play as. A player has one seat in a match, so several bots need several. */
public final class Bots {
    public static final UUID FIRST = numbered("");

    private static final List<UUID> ALL = IntStream.rangeClosed(1, Seats.LIMIT)
            .mapToObj(number -> number == 1 ? FIRST : numbered("-" + number))
            .toList();

    private Bots() {}

    public static boolean includes(UUID player) {
        return ALL.contains(player);
    }

    static List<UUID> first(int count) {
        return List.copyOf(ALL.subList(0, count));
    }

    private static UUID numbered(String suffix) {
        return UUID.nameUUIDFromBytes(("rollbook-bot" + suffix).getBytes(UTF_8));
    }
}
