package dev.rollbook.doors.web.http;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/** How what clients send is read: an unknown or repeated field is refused, and not passed over. */
public final class StrictJson {
    public static final JsonMapper MAPPER = Json.MAPPER
            .rebuild()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private StrictJson() {}

    /** Names the field that was at fault. */
    public static Rejection refusal(@Nullable Throwable cause) {
        if (cause instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", "));
            return new Rejection("request.unknown-field", Characters.excerpt(unknown.getPropertyName()), known);
        }
        if (cause instanceof JacksonException json && !json.getPath().isEmpty()) {
            return new Rejection(
                    "request.field", String.valueOf(json.getPath().get(0).getPropertyName()));
        }
        return new Rejection("request.json");
    }
}
