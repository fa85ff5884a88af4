package dev.rollbook.record.journal;

import dev.rollbook.engine.Sha256;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The hashes of a game. docs/audit.md states them for outsiders, and they never change. */
public final class Chain {

    private static final DateTimeFormatter TIME =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    private Chain() {}

    public static String start(Header header) {
        return of(
                "rollbook-game-1",
                header.id().toString(),
                header.type(),
                header.player().toString(),
                Integer.toString(header.rulesVersion()),
                header.diceAlgorithm(),
                header.commitment(),
                header.origin());
    }

    public static String next(
            String previous, int index, String type, String payload, Instant time, List<StoredEvent> events) {
        List<String> fields = new ArrayList<>(6 + 4 * events.size());
        Collections.addAll(
                fields,
                previous,
                Integer.toString(index),
                type,
                payload,
                format(time),
                Integer.toString(events.size()));
        for (StoredEvent event : events) {
            Collections.addAll(
                    fields,
                    Integer.toString(event.version()),
                    event.type(),
                    Integer.toString(event.schemaVersion()),
                    event.payload());
        }
        return Sha256.ofFields(fields);
    }

    /** The same framing over any fields. */
    public static String of(String... fields) {
        return Sha256.ofFields(List.of(fields));
    }

    /** A time as it is hashed and exported: UTC, always with three decimals. */
    public static String format(Instant time) {
        return TIME.format(time);
    }
}
