package dev.rollbook.engine;

import java.util.Arrays;
import java.util.List;

/** Why something was refused or failed: a stable code, and the values that its message names. */
public record Reason(String code, List<String> details) {

    public static Reason of(String code, Object... details) {
        return new Reason(code, Arrays.stream(details).map(String::valueOf).toList());
    }
}
