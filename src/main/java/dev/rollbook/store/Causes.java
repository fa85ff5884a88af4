package dev.rollbook.store;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.stream.Stream;

/** Looks through the wrappers that JPA, Spring and the pool put around a failure. */
final class Causes {

    private Causes() {}

    static <T> Stream<T> of(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** The first line of the innermost message, which is the one that names the cause. */
    static String message(Throwable failure) {
        Throwable root = of(failure, Throwable.class).reduce(failure, (outer, inner) -> inner);
        return requireNonNullElse(root.getMessage(), root.toString())
                .lines()
                .findFirst()
                .orElse("");
    }
}
