package dev.rollbook.proof.receipts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An Ed25519 key. Its text is PKCS #8 in PEM, as {@code openssl genpkey -algorithm ed25519} writes it. */
final class SigningKey {
    private static final String BEGIN = "-----BEGIN PRIVATE KEY-----";
    private static final String END = "-----END PRIVATE KEY-----";
    private static final Pattern PEM = Pattern.compile(BEGIN + "([A-Za-z0-9+/=\\s]+)" + END);

    private final KeyPair pair;
    private final VerifierKey verifier;

    private SigningKey(SecureRandom source) throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(VerifierKey.ALGORITHM);
        generator.initialize(NamedParameterSpec.ED25519, source);
        pair = generator.generateKeyPair();
        verifier = VerifierKey.of(pair.getPublic());
    }

    static SigningKey random() throws GeneralSecurityException {
        return new SigningKey(new SecureRandom());
    }

    /** The JDK works out a public key only while it generates a pair, so it is made to generate this one again. */
    static SigningKey parse(String pem) throws GeneralSecurityException {
        Matcher block = PEM.matcher(pem);
        if (!block.find()) {
            throw new InvalidKeyException("No private key in PEM");
        }
        var encoded = new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(block.group(1)));
        var key = (EdECPrivateKey) KeyFactory.getInstance(VerifierKey.ALGORITHM).generatePrivate(encoded);
        byte[] secret = key.getBytes().orElseThrow();
        return new SigningKey(new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                System.arraycopy(secret, 0, bytes, 0, bytes.length);
            }
        });
    }

    String pem() {
        Base64.Encoder lines = Base64.getMimeEncoder(64, "\n".getBytes(US_ASCII));
        return String.join("\n", BEGIN, lines.encodeToString(pair.getPrivate().getEncoded()), END) + "\n";
    }

    VerifierKey verifier() {
        return verifier;
    }

    byte[] sign(byte[] message) {
        try {
            Signature signer = Signature.getInstance(VerifierKey.ALGORITHM);
            signer.initSign(pair.getPrivate());
            signer.update(message);
            return signer.sign();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has Ed25519", e);
        }
    }
}
