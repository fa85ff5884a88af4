package dev.rollbook.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Sha256;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The hashes of a game. docs/audit.md states them for outsiders, and they never change. */
public final class Chain {

    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private final StringBuilder fields = new StringBuilder(512);

    private Chain() {}

    public static String start(Header header) {
        return new Chain()
                .add("rollbook-game-1")
                .add(header.id().toString())
                .add(header.type())
                .add(header.player().toString())
                .add(header.rulesVersion())
                .add(header.diceAlgorithm())
                .add(header.commitment())
                .add(header.origin())
                .hash();
    }

    public static String next(
            String previous, int index, String type, String payload, Instant time, List<StoredEvent> events) {
        Chain chain =
                new Chain().add(previous).add(index).add(type).add(payload).add(format(time));
        chain.add(events.size());
        for (StoredEvent event : events) {
            chain.add(event.version())
                    .add(event.type())
                    .add(event.schemaVersion())
                    .add(event.payload());
        }
        return chain.hash();
    }

    /** Whether a game's seed and hashes are as they were written. Its commands must account for all its events. */
    static boolean holds(StoredGame game) {
        String hash = start(game.header());
        int first = 0;
        for (StoredCommand command : game.commands()) {
            List<StoredEvent> events = game.events().subList(first, first + command.eventCount());
            hash = next(hash, command.index(), command.type(), command.payload(), command.time(), events);
            first += events.size();
        }
        return hash.equals(game.receipt())
                && Seed.commitmentTo(game.seed()).equals(game.header().commitment());
    }

    /** The same framing over any fields. */
    public static String of(String... fields) {
        Chain chain = new Chain();
        Arrays.stream(fields).forEach(chain::add);
        return chain.hash();
    }

    /** A time as it is hashed and exported: UTC, always with three decimals. */
    public static String format(Instant time) {
        return TIME.format(time);
    }

    private Chain add(int number) {
        return add(Integer.toString(number));
    }

    private Chain add(String field) {
        fields.append(field.getBytes(UTF_8).length).append(':').append(field);
        return this;
    }

    private String hash() {
        return Sha256.of(fields.toString());
    }
}
