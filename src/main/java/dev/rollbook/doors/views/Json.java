package dev.rollbook.doors.views;

import dev.rollbook.engine.Secret;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** How views are written. */
public final class Json {

    public static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .addModule(new SimpleModule().addSerializer(new SecretAsValue()))
            .build();

    /** A secret is its value if that was cleared for the reader, and else null. */
    private static final class SecretAsValue extends ValueSerializer<Secret<?>> {
        @Override
        public void serialize(Secret<?> secret, JsonGenerator json, SerializationContext context) {
            context.writeValue(json, secret.isShown() ? secret.get() : null);
        }

        @Override
        public Class<?> handledType() {
            return Secret.class;
        }
    }

    private Json() {}
}
