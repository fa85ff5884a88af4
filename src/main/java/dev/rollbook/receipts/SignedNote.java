package dev.rollbook.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A receipt in the form of c2sp.org/signed-note.
 *
 * @param signature the key's id and then the Ed25519 signature, in Base64
 */
public record SignedNote(Statement statement, String keyName, String signature) {

    /** Mail and chat programs change line ends and dashes, so the signed text is put together again from its parts. */
    private static final Pattern PASTED = Pattern.compile("(?U)" + Statement.HEADING
            + "\\s+([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\\s+([1-9][0-9]{0,8})\\s+([0-9a-f]{64})"
            + "\\s+[—–-]+\\s+(\\S+)\\s+([A-Za-z0-9+/]{91}=)");

    static SignedNote of(Statement statement, SigningKey key) {
        byte[] signed = key.sign(statement.text().getBytes(UTF_8));
        byte[] both = ByteBuffer.allocate(VerifierKey.ID_BYTES + signed.length)
                .put(HexFormat.of().parseHex(key.verifier().id()))
                .put(signed)
                .array();
        return new SignedNote(
                statement, key.verifier().name(), Base64.getEncoder().encodeToString(both));
    }

    public static List<SignedNote> allIn(String text) {
        return PASTED.matcher(text)
                .results()
                .map(note -> new SignedNote(
                        new Statement(UUID.fromString(note.group(1)), Integer.parseInt(note.group(2)), note.group(3)),
                        note.group(4),
                        note.group(5)))
                .toList();
    }

    public String text() {
        return statement.text() + "\n— " + keyName + " " + signature + "\n";
    }

    /** The key that it claims, as {@code name+id}. */
    public String signer() {
        return keyName + "+" + HexFormat.of().formatHex(Base64.getDecoder().decode(signature), 0, VerifierKey.ID_BYTES);
    }

    boolean isSignedBy(VerifierKey key) {
        byte[] both = Base64.getDecoder().decode(signature);
        return key.verifies(
                statement.text().getBytes(UTF_8), Arrays.copyOfRange(both, VerifierKey.ID_BYTES, both.length));
    }
}
