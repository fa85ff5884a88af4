package dev.rollbook.doors.h2console;

import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** The secrets that open the console, one for each holder. */
final class ConsoleLinks {

    private final Map<Object, String> secrets = new ConcurrentHashMap<>();
    private final Map<String, BooleanSupplier> conditions = new ConcurrentHashMap<>();

    String secretOf(Object holder, BooleanSupplier stillAllowed) {
        String secret = secrets.computeIfAbsent(holder, first -> newSecret());
        conditions.put(secret, stillAllowed);
        return secret;
    }

    /** 128 random bits, in characters that need no escaping in a URL or in SQL. */
    static String newSecret() {
        return HexFormat.of().formatHex(KeyGenerators.secureRandom(16).generateKey());
    }

    boolean opens(String secret) {
        return conditions.getOrDefault(secret, () -> false).getAsBoolean();
    }
}
