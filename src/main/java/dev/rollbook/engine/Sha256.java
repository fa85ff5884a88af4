package dev.rollbook.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** SHA-256, written as lower-case hex. */
public final class Sha256 {

    private Sha256() {}

    public static String of(String text) {
        return HexFormat.of().formatHex(newDigest().digest(text.getBytes(UTF_8)));
    }

    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** The hash of a list of fields: each is its length in bytes, a colon and its bytes, so no two lists run together. */
    public static String ofFields(List<String> fields) {
        StringBuilder framed = new StringBuilder(512);
        fields.forEach(
                field -> framed.append(field.getBytes(UTF_8).length).append(':').append(field));
        return of(framed.toString());
    }
}
