package dev.rollbook.record.journal;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.rollbook.engine.Secret;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/**
 * The stored form of a {@link Secret}: its seats, its value and a random salt. Every reader knows a command's hash, so
 * without the salt they could find a hand by trying each against it. The salt is no part of what the rules replay.
 */
@JsonIgnoreProperties("salt")
abstract class SecretJson {
    /** The attribute that asks for salts. */
    static final String SALTED = "salted";

    static final class Writer extends ValueSerializer<Secret<?>> {
        @Override
        public void serialize(Secret<?> secret, JsonGenerator json, SerializationContext context) {
            json.writeStartObject();
            context.defaultSerializeProperty("seats", secret.seats(), json);
            context.defaultSerializeProperty("value", secret.isHidden() ? null : secret.get(), json);
            if (context.getAttribute(SALTED) != null) {
                json.writeStringProperty("salt", Seed.random().value().substring(0, 32));
            }
            json.writeEndObject();
        }

        @Override
        public Class<?> handledType() {
            return Secret.class;
        }
    }

    @JsonCreator
    @SuppressWarnings("unused") // Jackson lends these annotations to the constructor of Secret.
    SecretJson(@JsonProperty("seats") List<Integer> seats, @JsonProperty("value") Object value) {}
}
