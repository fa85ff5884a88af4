package dev.rollbook.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Sha256;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites the export of one game as a dishonest server could: numbers, chain and checksum all hold again. */
public final class ForgedExport {
    private final List<ObjectNode> lines;

    public ForgedExport(String export) {
        lines = new ArrayList<>(export.lines()
                .map(line -> (ObjectNode) Json.MAPPER.readTree(line))
                .toList());
    }

    /** Changes the payload of the first command or event of a type. */
    public ForgedExport edit(String type, UnaryOperator<String> change) {
        ObjectNode line = first(type);
        String payload = line.get("payload").asString();
        assertThat(change.apply(payload)).isNotEqualTo(payload);
        line.put("payload", change.apply(payload));
        return this;
    }

    /** Puts a copy of the first command of a type, with its events, before the first of another. */
    public ForgedExport repeat(String type, String before, UnaryOperator<String> change) {
        int from = lines.indexOf(first(type));
        List<ObjectNode> copies = lines
                .subList(from, from + 1 + first(type).get("eventCount").asInt())
                .stream()
                .map(line -> line.deepCopy()
                        .put("payload", change.apply(line.get("payload").asString())))
                .toList();
        lines.addAll(lines.indexOf(first(before)), copies);
        return this;
    }

    public String text() {
        ObjectNode game = records("game").findFirst().orElseThrow();
        String hash = game.get("hash").asString();
        int index = 0;
        int version = 0;
        for (int at = 0; at < lines.size(); at++) {
            ObjectNode command = lines.get(at);
            if (command.get("record").asString().equals("command")) {
                List<String> fields = new ArrayList<>(List.of(hash));
                fields.addAll(values(command.put("index", ++index), "index", "type", "payload", "time", "eventCount"));
                for (ObjectNode event :
                        lines.subList(at + 1, at + 1 + command.get("eventCount").asInt())) {
                    event.put("version", ++version).put("command", index);
                    fields.addAll(values(event, "version", "type", "schemaVersion", "payload"));
                }
                hash = Sha256.ofFields(fields);
                command.put("hash", hash);
            }
        }
        game.put("receipt", hash);
        String body =
                lines.stream().limit(lines.size() - 1L).map(line -> line + "\n").collect(joining());
        return body + lines.get(lines.size() - 1).put("sha256", Sha256.of(body)) + "\n";
    }

    private ObjectNode first(String type) {
        return lines.stream()
                .filter(line -> line.path("type").asString("").equals(type))
                .findFirst()
                .orElseThrow();
    }

    private Stream<ObjectNode> records(String kind) {
        return lines.stream().filter(line -> line.get("record").asString().equals(kind));
    }

    private static List<String> values(ObjectNode line, String... names) {
        return Stream.of(names).map(name -> line.get(name).asString()).toList();
    }
}
