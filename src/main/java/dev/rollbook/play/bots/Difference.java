package dev.rollbook.play.bots;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.support.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ObjectUtils;

/** A place where two values of the same shape differ, such as {@code hands[1]}, with what each has there. */
record Difference(String path, String one, String other) {

    private static final int CONTEXT = 20;

    /** Looks inside records, lists, maps, arrays, optionals and secrets. */
    static List<Difference> between(@Nullable Object one, @Nullable Object other) {
        List<Difference> found = new ArrayList<>();
        collect("", one, other, found);
        return found;
    }

    List<String> values() {
        return List.of(one, other);
    }

    @Override
    public String toString() {
        int from = Math.max(0, Arrays.mismatch(one.toCharArray(), other.toCharArray()) - CONTEXT);
        return (path.isEmpty() ? "" : path.replaceFirst("^\\.", "") + ": ") + Characters.excerpt(one.substring(from))
                + " / " + Characters.excerpt(other.substring(from));
    }

    private static void collect(String path, @Nullable Object one, @Nullable Object other, List<Difference> found) {
        if (Objects.deepEquals(one, other)) {
            return;
        }
        Map<String, @Nullable Object> ours = partsOf(one);
        Map<String, @Nullable Object> theirs = partsOf(other);
        if (ours.isEmpty() || !ours.keySet().equals(theirs.keySet())) {
            found.add(new Difference(path, String.valueOf(one), String.valueOf(other)));
        } else {
            ours.forEach((step, part) -> collect(path + step, part, theirs.get(step), found));
        }
    }

    private static Map<String, @Nullable Object> partsOf(@Nullable Object value) {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        if (value instanceof Secret<?> secret) {
            parts.put("", secret.isHidden() ? null : secret.get());
        } else if (value instanceof Optional<?> optional) {
            parts.put("", optional.orElse(null));
        } else if (value instanceof List<?> list) {
            list.forEach(item -> parts.put("[" + parts.size() + "]", item));
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, part) -> parts.put("." + key, part));
        } else if (value instanceof Record) {
            String kind = value.getClass().getSimpleName();
            Records.fieldsOf(value).forEach((name, part) -> parts.put("." + kind + "." + name, part));
        } else if (value != null && value.getClass().isArray()) {
            return partsOf(Arrays.asList(ObjectUtils.toObjectArray(value)));
        }
        return parts;
    }
}
