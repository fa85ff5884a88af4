package dev.rollbook.doors.web.socket;

import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.http.RequiredFields;
import dev.rollbook.doors.web.http.StrictJson;
import dev.rollbook.engine.Rejection;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a client sent. Reading it never fails, so that a bad message is counted, and answered under its id. */
final class ClientMessage {

    enum Kind {
        TOKEN,
        START,
        WATCH,
        UNWATCH,
        MOVE,
        /** Nothing but an id, with which a client finds out whether the socket still works. */
        ECHO,
        UNREADABLE
    }

    final long arrived = System.nanoTime();
    final Kind kind;
    final @Nullable JsonNode id;
    private final ObjectNode fields;

    ClientMessage(String text) {
        ObjectNode object = parse(text);
        fields = object == null ? Json.MAPPER.createObjectNode() : object;
        JsonNode given = fields.remove("id");
        id = given != null && (given.isString() || given.isIntegralNumber()) ? given : null;
        kind = object == null ? Kind.UNREADABLE : kindOf(object);
    }

    boolean changes() {
        return kind == Kind.START || kind == Kind.MOVE;
    }

    /** Takes a field out, so that {@link #rest} does not meet it. */
    @Nullable
    String take(String field) {
        JsonNode value = fields.remove(field);
        if (value == null || value.isNull()) {
            return null;
        }
        if (!value.isString() && !value.isIntegralNumber()) {
            throw new Rejection("request.field", field);
        }
        return value.asString();
    }

    <T> T rest(Class<T> type) {
        try {
            return RequiredFields.check(StrictJson.MAPPER.treeToValue(fields, type));
        } catch (JacksonException e) {
            throw StrictJson.refusal(e);
        }
    }

    private static @Nullable ObjectNode parse(String text) {
        try {
            return StrictJson.MAPPER.readTree(text) instanceof ObjectNode object ? object : null;
        } catch (JacksonException e) {
            return null;
        }
    }

    private static Kind kindOf(ObjectNode fields) {
        if (fields.has("token")) {
            return Kind.TOKEN;
        }
        if (fields.has("start")) {
            return Kind.START;
        }
        if (fields.has("watch")) {
            return Kind.WATCH;
        }
        if (fields.has("unwatch")) {
            return Kind.UNWATCH;
        }
        return fields.isEmpty() ? Kind.ECHO : Kind.MOVE;
    }
}
