package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which part of a list a request asks for. */
@ParameterObject
public record Paging(
        @Parameter(description = "The `next` of the page before") @Nullable
        String cursor,

        @Parameter(description = "How many items: 1 to 200, or 50 if left out", schema = @Schema(type = "integer"))
        @Nullable
        String limit) {
    private static final int DEFAULT_SIZE = 50;
    private static final int MAX_SIZE = 200;

    /** Reads one item more than fits, to learn whether another page follows. */
    public <T> Page<T> page(IntFunction<List<T>> query, Function<T, Object> cursorOf) {
        int size = size();
        List<T> found = query.apply(size + 1);
        return found.size() <= size
                ? new Page<>(found, null)
                : new Page<>(found.subList(0, size), String.valueOf(cursorOf.apply(found.get(size - 1))));
    }

    /** For a list that has no key to go on from, such as standings. */
    public <T> Page<T> byOffset(BiFunction<Integer, Long, List<T>> query) {
        long skip = requireNonNullElse(number(), 0L);
        return page(count -> query.apply(count, skip), last -> skip + size());
    }

    /** The cursor of a list that is ordered by a number; null for its first page. */
    public @Nullable Long number() {
        if (cursor == null || cursor.isEmpty()) {
            return null;
        }
        if (!cursor.matches("[0-9]{1,18}")) {
            throw new Rejection("request.parameter", "cursor", Characters.excerpt(cursor));
        }
        return Long.valueOf(cursor);
    }

    private int size() {
        if (limit == null || limit.isEmpty()) {
            return DEFAULT_SIZE;
        }
        int size = limit.matches("[0-9]{1,9}") ? Integer.parseInt(limit) : 0;
        if (size < 1 || size > MAX_SIZE) {
            throw new Rejection("request.limit", Characters.excerpt(limit), MAX_SIZE);
        }
        return size;
    }
}
