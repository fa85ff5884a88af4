package dev.rollbook.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The stored names of a game's commands or events, and the shapes that each event has had. Stored bytes are hashed and
 * never change, so an earlier shape is turned into the present one each time that it is read.
 */
public final class Vocabulary<T> {

    /** The record that a stored payload is read as, and how that becomes a present value. */
    public record Shape<O, T>(Class<O> type, Function<? super O, ? extends T> upcast) {}

    private final Map<String, List<Shape<?, ? extends T>>> shapes = new TreeMap<>();
    private final Map<Class<?>, String> names = new HashMap<>();

    /** The names are spelled out, so renaming a class breaks no save. */
    public Vocabulary(Map<String, Class<? extends T>> types) {
        types.forEach((name, type) -> add(name, List.of(present(type))));
    }

    /** A record, or the records of a sealed interface, each under its own name. Renaming one then breaks its saves. */
    public static <T> Vocabulary<T> of(Class<T> root) {
        Class<?>[] types = root.isSealed() ? root.getPermittedSubclasses() : new Class<?>[] {root};
        return new Vocabulary<T>(
                Arrays.stream(types).collect(toMap(Class::getSimpleName, type -> type.asSubclass(root))));
    }

    /** Both in one. No name may stand in both. */
    public static <T> Vocabulary<T> join(Vocabulary<? extends T> first, Vocabulary<? extends T> second) {
        Vocabulary<T> both = new Vocabulary<>(Map.of());
        first.shapes.forEach((name, versions) -> both.add(name, List.copyOf(versions)));
        second.shapes.forEach((name, versions) -> both.add(name, List.copyOf(versions)));
        return both;
    }

    /** Adds a shape that an event had before its present one. Give them oldest first: they are versions 1, 2 and so on. */
    public <O> Vocabulary<T> withEarlier(String name, Class<O> earlier, Function<O, ? extends T> upcast) {
        Vocabulary<T> longer = join(this, new Vocabulary<T>(Map.of()));
        List<Shape<?, ? extends T>> versions = new ArrayList<>(requireNonNull(shapes.get(name), name));
        versions.add(versions.size() - 1, new Shape<O, T>(earlier, upcast));
        longer.shapes.put(name, versions);
        return longer;
    }

    public String nameOf(T value) {
        return requireNonNull(names.get(value.getClass()), () -> value.getClass() + " has no stored name");
    }

    public Optional<Class<? extends T>> typeOf(String name) {
        return shape(name, versionOf(name)).map(shape -> presentType(shape.type()));
    }

    /** The schema version in which this type is written now, or 0 if the name is unknown. */
    public int versionOf(String name) {
        return shapes.getOrDefault(name, List.of()).size();
    }

    public Optional<Shape<?, ? extends T>> shape(String name, int version) {
        List<Shape<?, ? extends T>> versions = shapes.getOrDefault(name, List.of());
        return version < 1 || version > versions.size() ? Optional.empty() : Optional.of(versions.get(version - 1));
    }

    private void add(String name, List<Shape<?, ? extends T>> versions) {
        if (shapes.put(name, versions) != null) {
            throw new IllegalArgumentException("The stored name " + name + " is taken");
        }
        names.put(versions.get(versions.size() - 1).type(), name);
    }

    private static <P> Shape<P, P> present(Class<P> type) {
        return new Shape<>(type, value -> value);
    }

    @SuppressWarnings("unchecked") // The last shape of each name was given as a class of T.
    private Class<? extends T> presentType(Class<?> type) {
        return (Class<? extends T>) type;
    }
}
