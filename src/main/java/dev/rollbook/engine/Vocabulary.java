package dev.rollbook.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The stored names of a game's commands or events. They are spelled out, so renaming a class breaks no save. */
public final class Vocabulary<T> {

    private final Map<String, Class<? extends T>> types;
    private final Map<Class<?>, String> names = new HashMap<>();

    public Vocabulary(Map<String, Class<? extends T>> types) {
        this.types = Map.copyOf(types);
        types.forEach((name, type) -> names.put(type, name));
    }

    public String nameOf(T value) {
        return requireNonNull(names.get(value.getClass()), "a command or event lacks a stored name");
    }

    public Optional<Class<? extends T>> typeOf(String name) {
        return Optional.ofNullable(types.get(name));
    }
}
