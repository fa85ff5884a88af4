package dev.rollbook.doors.h2console;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** The secrets that open the console, one for each holder. */
final class ConsoleLinks {

    private final Map<Object, String> secrets = new ConcurrentHashMap<>();
    private final Map<String, BooleanSupplier> conditions = new ConcurrentHashMap<>();

    String secretOf(Object holder, BooleanSupplier stillAllowed) {
        String secret = secrets.computeIfAbsent(holder, first -> Secrets.next());
        conditions.put(secret, stillAllowed);
        return secret;
    }

    boolean opens(String secret) {
        return conditions.getOrDefault(secret, () -> false).getAsBoolean();
    }
}
