package dev.rollbook.doors.web.http;

import dev.rollbook.engine.Rejection;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** What a client sends is read into a record. A field of it that is not {@link Nullable} has to be given. */
public final class RequiredFields {
    private record Field(Method accessor, boolean required) {}

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .map(RequiredFields::field)
                    .toList();
        }
    };

    private RequiredFields() {}

    /** Refuses the first one that is missing. */
    public static <T> T check(T body) {
        check(body, "");
        return body;
    }

    private static void check(@Nullable Object value, String prefix) {
        if (value instanceof Record) {
            for (Field field : FIELDS.get(value.getClass())) {
                String name = prefix + field.accessor().getName();
                Object given = ReflectionUtils.invokeMethod(field.accessor(), value);
                if (given == null && field.required()) {
                    throw new Rejection("request.missing", name);
                }
                check(given, name + ".");
            }
        }
    }

    private static Field field(RecordComponent component) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new Field(accessor, !component.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }
}
