package dev.rollbook.doors.web;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Sha256;
import dev.rollbook.games.draw.rules.Draw;
import dev.rollbook.games.draw.rules.DrawCommand;
import dev.rollbook.games.draw.rules.DrawEvent;
import dev.rollbook.games.draw.rules.DrawRules;
import dev.rollbook.games.draw.rules.DrawTerms;
import dev.rollbook.games.draw.rules.Entry;
import dev.rollbook.games.draw.rules.PublicNumbers;
import dev.rollbook.record.journal.Chain;
import dev.rollbook.record.journal.KeptName;
import dev.rollbook.testing.BeaconRelay;
import dev.rollbook.testing.Cases;
import dev.rollbook.testing.ForgedExport;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Writes a draw's export with no server, as an operator could who has the database and the clock in hand. */
final class DrawFile {
    private final List<Map<String, Object>> journal = new ArrayList<>();
    private final List<KeptName> names = new ArrayList<>();
    private Draw draw = DrawRules.V1.initialState();
    private Instant now = Instant.parse("2023-01-01T00:00:00Z");

    /** The open list of a line of draws.jsonl. A number that it lacks is entered, and removed again. */
    DrawFile(JsonNode line) {
        String[] source = line.get("source").asString().split(":", 4);
        PublicNumbers numbers = source.length < 4
                ? null
                : new PublicNumbers(Integer.parseInt(source[1]), Integer.parseInt(source[2]), source[3]);
        DrawTerms terms = new DrawTerms(
                line.get("title").asString(),
                Cases.strings(line.get("prizes")),
                line.get("alternates").asInt(),
                line.get("rule").asString(),
                numbers,
                false,
                null,
                null);
        give(new DrawCommand.Open(terms, List.of()));
        for (JsonNode entrant : line.get("entrants")) {
            while (draw.entrants().lastNumber() + 1 < entrant.get("number").asInt()) {
                give(new DrawCommand.Enter(List.of(new Entry("0".repeat(64), 1))));
                give(new DrawCommand.Remove(draw.entrants().lastNumber()));
            }
            enter(
                    entrant.get("tickets").asInt(),
                    List.of(KeptName.of(
                            entrant.get("salt").asString(), entrant.get("name").asString())));
        }
    }

    DrawFile enter(int tickets, List<KeptName> entrants) {
        names.addAll(entrants);
        return give(new DrawCommand.Enter(
                entrants.stream().map(name -> new Entry(name.entry(), tickets)).toList()));
    }

    DrawFile at(Instant time) {
        now = time;
        return this;
    }

    DrawFile seal(long round) {
        return give(new DrawCommand.Seal(draw.terms().numbers() == null ? round : null));
    }

    DrawFile drawBy(long round) {
        return seal(round).give(new DrawCommand.Settle(BeaconRelay.signatureOf(round)));
    }

    DrawFile give(DrawCommand command) {
        List<DrawEvent> events = DrawRules.V1.decide(draw, command, null);
        journal.add(record(
                "command",
                "index",
                0,
                "type",
                command.getClass().getSimpleName(),
                "payload",
                Json.MAPPER.writeValueAsString(command),
                "time",
                Chain.format(now),
                "eventCount",
                events.size(),
                "hash",
                ""));
        for (DrawEvent event : events) {
            journal.add(record(
                    "event",
                    "version",
                    0,
                    "command",
                    0,
                    "type",
                    event.getClass().getSimpleName(),
                    "schemaVersion",
                    1,
                    "payload",
                    Json.MAPPER.writeValueAsString(event)));
            draw = DrawRules.V1.evolve(draw, event);
        }
        return this;
    }

    /** Puts other words beside an entry, or with null none. */
    DrawFile rename(int index, String name) {
        names.set(index, new KeptName(names.get(index).entry(), names.get(index).salt(), name));
        return this;
    }

    Draw draw() {
        return draw;
    }

    ForgedExport export() {
        String id = UUID.randomUUID().toString();
        String commitment = Sha256.of("rollbook-seed:unused");
        String hash = Sha256.ofFields(
                List.of("rollbook-game-1", id, "draw", id, "1", "hmac-sha256-v1", commitment, "played"));
        List<Map<String, Object>> lines = new ArrayList<>();
        lines.add(record("rollbook-export", "format", 3));
        lines.add(record(
                "game",
                "id",
                id,
                "type",
                "draw",
                "player",
                id,
                "rulesVersion",
                1,
                "diceAlgorithm",
                "hmac-sha256-v1",
                "commitment",
                commitment,
                "origin",
                "played",
                "seed",
                "unused",
                "hash",
                hash,
                "receipt",
                ""));
        lines.addAll(journal);
        names.forEach(name -> lines.add(
                name.isForgotten()
                        ? record("forgotten", "entry", name.entry())
                        : record("name", "entry", name.entry(), "salt", name.salt(), "name", name.name())));
        lines.add(record("end", "games", 1, "sha256", ""));
        return new ForgedExport(
                lines.stream().map(Json.MAPPER::writeValueAsString).collect(joining("\n")));
    }

    private static Map<String, Object> record(String kind, Object... namesAndValues) {
        Map<String, Object> line = new LinkedHashMap<>(Map.of("record", kind));
        for (int at = 0; at < namesAndValues.length; at += 2) {
            line.put((String) namesAndValues[at], namesAndValues[at + 1]);
        }
        return line;
    }
}
