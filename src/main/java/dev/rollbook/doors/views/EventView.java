package dev.rollbook.doors.views;

import static java.util.stream.Collectors.toMap;

import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.journal.StoredEvent;
import dev.rollbook.record.journal.StoredGame;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A stored event. Its payload is an object, or the stored text if that is no longer JSON. */
public record EventView(
        int version,
        String type,
        JsonNode payload,
        int schemaVersion,
        int command,
        @Nullable Instant time) {

    /** The game's events after the given version. */
    public static List<EventView> after(int version, StoredGame game) {
        List<StoredEvent> events = game.events().stream()
                .filter(event -> event.version() > version)
                .toList();
        int first = events.stream().mapToInt(StoredEvent::command).min().orElse(Integer.MAX_VALUE);
        Map<Integer, Instant> times = game.commands().stream()
                .filter(command -> command.index() >= first)
                .collect(toMap(StoredCommand::index, StoredCommand::time));
        return events.stream()
                .map(event -> new EventView(
                        event.version(),
                        event.type(),
                        parse(event.payload()),
                        event.schemaVersion(),
                        event.command(),
                        times.get(event.command())))
                .toList();
    }

    private static JsonNode parse(String payload) {
        try {
            return Json.MAPPER.readValue(payload, JsonNode.class);
        } catch (JacksonException e) {
            return Json.MAPPER.stringNode(payload);
        }
    }

    EventView showing(String otherType, String otherPayload) {
        return new EventView(version, otherType, parse(otherPayload), schemaVersion, command, time);
    }

    EventView hidden() {
        return new EventView(version, "Hidden", parse("{}"), 1, command, time);
    }
}
