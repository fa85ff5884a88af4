package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Sha256;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/**
 * A public key as a signed note's reader needs it.
 *
 * @param key the byte 1, which means Ed25519, and then the key, in Base64
 */
record VerifierKey(String name, String id, String key) {
    static final int ID_BYTES = 4;
    static final String ALGORITHM = "Ed25519";

    private static final String NAME = "rollbook";
    private static final int KEY_BYTES = 32;
    private static final String X509_PREFIX = "302a300506032b6570032100";

    static VerifierKey of(PublicKey publicKey) {
        byte[] encoded = publicKey.getEncoded();
        byte[] typed = Arrays.copyOfRange(encoded, encoded.length - KEY_BYTES - 1, encoded.length);
        typed[0] = 1;
        MessageDigest id = Sha256.newDigest();
        id.update((NAME + "\n").getBytes(UTF_8));
        return new VerifierKey(
                NAME,
                HexFormat.of().formatHex(id.digest(typed), 0, ID_BYTES),
                Base64.getEncoder().encodeToString(typed));
    }

    static VerifierKey parse(String text) {
        String[] parts = text.split("\\+", 3);
        return new VerifierKey(parts[0], parts[1], parts[2]);
    }

    String text() {
        return name + "+" + id + "+" + key;
    }

    boolean verifies(byte[] message, byte[] signature) {
        HexFormat hex = HexFormat.of();
        byte[] encoded =
                hex.parseHex(X509_PREFIX + hex.formatHex(Base64.getDecoder().decode(key), 1, KEY_BYTES + 1));
        try {
            Signature verifier = Signature.getInstance(ALGORITHM);
            verifier.initVerify(KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(encoded)));
            verifier.update(message);
            return verifier.verify(signature);
        } catch (GeneralSecurityException e) {
            // The JDK throws for a signature that is no point of the curve.
            return false;
        }
    }
}
