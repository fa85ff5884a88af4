package dev.rollbook.doors.web.description;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Names each record's schema, and remembers which record that was. Swagger would merge two of one name. */
@Component
final class SchemaNames extends ModelResolver {
    static final String PREFIX = "#/components/schemas/";

    /** Static, because Swagger keeps one resolver for all the servers of a process. */
    private static final Map<String, JavaType> RECORDS = new ConcurrentHashMap<>();

    SchemaNames() {
        super(Json31.mapper());
        openapi31(true);
    }

    static Optional<Class<?>> recordNamed(String name) {
        return Optional.ofNullable(RECORDS.get(name)).map(JavaType::getRawClass);
    }

    /** Adds a type that no controller mentions to the document, and refers to it. */
    static Schema<?> refer(OpenAPI api, Type type) {
        var resolved = ModelConverters.getInstance(true).readAllAsResolvedSchema(type);
        resolved.referencedSchemas.forEach(api.getComponents().getSchemas()::putIfAbsent);
        return new JsonSchema().$ref(PREFIX + resolved.schema.getName());
    }

    @Override
    protected String _typeName(JavaType type, @Nullable BeanDescription bean) {
        String plain = super._typeName(type, bean);
        if (!type.getRawClass().isRecord()) {
            return plain;
        }
        String name = plain;
        for (int n = 2; !RECORDS.computeIfAbsent(name, free -> type).equals(type); n++) {
            name = plain + n;
        }
        return name;
    }
}
