package dev.rollbook.doors.h2console;

import java.security.SecureRandom;
import java.util.HexFormat;

final class Secrets {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 128 random bits, in characters that need no escaping in a URL or in SQL. */
    static String next() {
        byte[] bytes = new byte[16];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
