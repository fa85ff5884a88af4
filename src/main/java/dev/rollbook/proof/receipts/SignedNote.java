package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** A receipt in the form of c2sp.org/signed-note. Others, such as witnesses, may have added their signatures. */
public record SignedNote(Statement statement, List<Signature> signatures) {
    /** Mail and chat programs change line ends and dashes, so the signed text is put together again from its parts. */
    private static final Pattern SIGNATURE = Pattern.compile(
            "(?U)\\s+[—–-]+\\s+(\\S+)\\s+((?:[A-Za-z0-9+/]{4}){2,}+(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?)");

    private static final Pattern PASTED = Pattern.compile("(?U)" + Statement.HEADING
            + "\\s+([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\\s+([1-9][0-9]{0,8})\\s+([0-9a-f]{64})"
            + "((?:" + SIGNATURE.pattern() + ")++)");

    /** One line. {@code base64} holds the key's id, and then the signature itself. */
    public record Signature(String keyName, String base64) {
        /** The key that it claims, as {@code name+id}. */
        public String signer() {
            return keyName + "+"
                    + HexFormat.of().formatHex(Base64.getDecoder().decode(base64), 0, VerifierKey.ID_BYTES);
        }

        boolean isOf(Statement statement, VerifierKey key) {
            byte[] both = Base64.getDecoder().decode(base64);
            return key.verifies(
                    statement.text().getBytes(UTF_8), Arrays.copyOfRange(both, VerifierKey.ID_BYTES, both.length));
        }
    }

    static SignedNote of(Statement statement, SigningKey key) {
        byte[] signed = key.sign(statement.text().getBytes(UTF_8));
        byte[] both = ByteBuffer.allocate(VerifierKey.ID_BYTES + signed.length)
                .put(HexFormat.of().parseHex(key.verifier().id()))
                .put(signed)
                .array();
        return new SignedNote(
                statement,
                List.of(new Signature(key.verifier().name(), Base64.getEncoder().encodeToString(both))));
    }

    public static List<SignedNote> allIn(String text) {
        return PASTED.matcher(text)
                .results()
                .map(note -> new SignedNote(
                        new Statement(UUID.fromString(note.group(1)), Integer.parseInt(note.group(2)), note.group(3)),
                        SIGNATURE
                                .matcher(note.group(4))
                                .results()
                                .map(line -> new Signature(line.group(1), line.group(2)))
                                .toList()))
                .toList();
    }

    public String text() {
        return signatures.stream()
                .map(signature -> "— " + signature.keyName() + " " + signature.base64() + "\n")
                .collect(joining("", statement.text() + "\n", ""));
    }
}
