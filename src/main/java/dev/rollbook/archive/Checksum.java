package dev.rollbook.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Sha256;
import java.security.MessageDigest;
import java.util.HexFormat;

/** The SHA-256 of a file's lines in the form in which they are written, whatever an editor did to the spacing since. */
final class Checksum {

    private final MessageDigest digest = Sha256.newDigest();

    /** Adds a line, and returns its bytes with the line feed. */
    byte[] add(Object line) {
        byte[] bytes = (Line.JSON.writeValueAsString(line) + "\n").getBytes(UTF_8);
        digest.update(bytes);
        return bytes;
    }

    String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }
}
