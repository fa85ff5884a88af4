package dev.rollbook.engine.support;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Reads and copies records of any class. */
public final class Records {
    private record Shape(List<Method> accessors, Constructor<?> constructor) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            Constructor<?> constructor = reflect(() -> type.getDeclaredConstructor(
                    accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new)));
            constructor.setAccessible(true);
            return new Shape(accessors, constructor);
        }
    };

    private Records() {}

    /** A record's fields, in their order. Anything else has none. */
    public static Map<String, @Nullable Object> fieldsOf(Object value) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (value instanceof Record) {
            for (Method accessor : SHAPES.get(value.getClass()).accessors()) {
                fields.put(accessor.getName(), reflect(() -> accessor.invoke(value)));
            }
        }
        return fields;
    }

    /** The same without their names. */
    static List<@Nullable Object> valuesOf(Record value) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Method accessor : SHAPES.get(value.getClass()).accessors()) {
            values.add(reflect(() -> accessor.invoke(value)));
        }
        return values;
    }

    /** A record of the same class with these fields. */
    static Object like(Record original, Collection<?> fields) {
        return reflect(() -> SHAPES.get(original.getClass()).constructor().newInstance(fields.toArray()));
    }

    private static <T> T reflect(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
        }
    }
}
