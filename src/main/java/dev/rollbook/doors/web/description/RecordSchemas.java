package dev.rollbook.doors.web.description;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which fields are required and which can be null, from the records themselves. In an answer every field is there
 * unless it is left out when null. In a request, what can be null can be left out.
 */
final class RecordSchemas {
    private RecordSchemas() {}

    static void apply(OpenAPI api) {
        Set<String> requests = api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .map(Operation::getRequestBody)
                .filter(Objects::nonNull)
                .flatMap(body -> body.getContent().values().stream())
                .map(content -> String.valueOf(content.getSchema().get$ref()))
                .collect(Collectors.toSet());
        api.getComponents()
                .getSchemas()
                .forEach((name, schema) -> SchemaNames.recordNamed(name)
                        .ifPresent(type -> describe(schema, type, requests.contains(SchemaNames.PREFIX + name))));
    }

    private static void describe(Schema<?> schema, Class<?> type, boolean inRequest) {
        if (schema.getProperties() == null) {
            return;
        }
        List<String> declared = Objects.requireNonNullElse(schema.getRequired(), List.of());
        Set<String> required = new LinkedHashSet<>(declared);
        for (RecordComponent field : fieldsOf(type).toList()) {
            String name = field.getName();
            boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
            if (has(field, JsonUnwrapped.class) || has(field, JsonAnyGetter.class)) {
                schema.getProperties().remove(name);
            } else if (schema.getProperties().containsKey(name) && !declared.contains(name)) {
                boolean leftOut = has(field, JsonInclude.class);
                if (nullable && !leftOut) {
                    schema.addProperty(name, orNull(schema.getProperties().get(name)));
                }
                if (!leftOut && !(nullable && inRequest)) {
                    required.add(name);
                }
            }
        }
        schema.setRequired(List.copyOf(required));
    }

    /** With those of a record that is unwrapped into it. */
    private static Stream<RecordComponent> fieldsOf(Class<?> type) {
        return Stream.of(type.getRecordComponents())
                .flatMap(field ->
                        has(field, JsonUnwrapped.class) && field.getType().isRecord()
                                ? fieldsOf(field.getType())
                                : Stream.of(field));
    }

    static Schema<?> orNull(Schema<?> schema) {
        Schema<?> nothing = new JsonSchema().types(Set.of("null"));
        if (schema.getAnyOf() != null) {
            return schema.addAnyOfItem(nothing);
        }
        if (schema.get$ref() != null || schema.getEnum() != null) {
            return new JsonSchema().addAnyOfItem(schema).addAnyOfItem(nothing);
        }
        if (schema.getTypes() != null) {
            schema.setTypes(Stream.concat(schema.getTypes().stream(), Stream.of("null"))
                    .collect(Collectors.toCollection(LinkedHashSet::new)));
        }
        return schema;
    }

    private static boolean has(RecordComponent field, Class<? extends Annotation> annotation) {
        return field.getAccessor().isAnnotationPresent(annotation);
    }
}
