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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Names each record's schema, and remembers which record that was. Swagger would merge two of one name. */
@Component
final class SchemaNames extends ModelResolver {
    static final String PREFIX = "#/components/schemas/";

    private final Map<String, JavaType> records = new ConcurrentHashMap<>();

    SchemaNames() {
        super(Json31.mapper());
        openapi31(true);
    }

    /** Asks the resolver that Swagger uses, which is that of the server that started last. */
    static Optional<Class<?>> recordNamed(String name) {
        return ModelConverters.getInstance(true).getConverters().stream()
                .flatMap(resolver ->
                        Stream.ofNullable(resolver instanceof SchemaNames names ? names.records.get(name) : null))
                .findFirst()
                .map(JavaType::getRawClass);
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
        for (int n = 2; !records.computeIfAbsent(name, free -> type).equals(type); n++) {
            name = plain + n;
        }
        return name;
    }
}
