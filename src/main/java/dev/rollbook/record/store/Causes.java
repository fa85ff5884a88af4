package dev.rollbook.record.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks through the wrappers that JPA, Spring and the pool put around a failure. */
final class Causes {

    private Causes() {}

    static <T> Stream<T> of(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Causes::behind)
                .filter(type::isInstance)
                .map(type::cast);
    }

    static Optional<SQLException> sql(Throwable failure) {
        return of(failure, SQLException.class).findFirst();
    }

    /** The first line of the innermost message, which is the one that names the cause. */
    static String message(Throwable failure) {
        Throwable root = of(failure, Throwable.class).reduce(failure, (outer, inner) -> inner);
        return requireNonNullElse(root.getMessage(), root.toString())
                .lines()
                .findFirst()
                .orElse("");
    }

    /** H2 chains the failure of a batch as the next exception, and not as its cause. */
    private static @Nullable Throwable behind(Throwable failure) {
        return failure.getCause() == null && failure instanceof SQLException e
                ? e.getNextException()
                : failure.getCause();
    }
}
