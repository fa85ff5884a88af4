package dev.rollbook.games.draw.rules;

import dev.rollbook.engine.Sha256;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import org.bouncycastle.crypto.bls.BLS12_381G1;
import org.bouncycastle.crypto.bls.BLS12_381G2;
import org.bouncycastle.crypto.bls.BLS12_381G2Point;
import org.bouncycastle.crypto.bls.BLS12_381Pairing;
import org.bouncycastle.crypto.bls.BLS12_381Serialization;
import org.bouncycastle.crypto.bls.BLS12_381SubgroupCheck;
import org.bouncycastle.crypto.bls.Fp12Element;
import org.bouncycastle.crypto.hash2curve.HashToCurveProfile;
import org.bouncycastle.crypto.hash2curve.HashToEllipticCurve;
import org.bouncycastle.math.ec.ECPoint;

/** drand's quicknet, which signs the number of a new round every three seconds. No setting changes its key. */
public final class Quicknet {

    public static final String CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";

    static final long MAX_ROUND = 1L << 40;

    private static final String PUBLIC_KEY = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
            + "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
            + "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
    private static final String DOMAIN = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
    private static final long GENESIS_MILLIS = 1_692_803_367_000L;
    private static final long PERIOD_MILLIS = 3000;

    private Quicknet() {}

    /** When the round comes out. Before that, nobody can know its signature. */
    public static Instant timeOf(long round) {
        return Instant.ofEpochMilli(GENESIS_MILLIS + (round - 1) * PERIOD_MILLIS);
    }

    public static long firstRoundFrom(Instant time) {
        return Math.max(1, 1 - Math.floorDiv(GENESIS_MILLIS - time.toEpochMilli(), PERIOD_MILLIS));
    }

    /** Only the canonical bytes of a point in the subgroup count. Otherwise one round would have many values. */
    public static boolean signed(long round, String signature) {
        return pointOf(signature)
                .filter(point -> !point.isInfinity() && BLS12_381SubgroupCheck.isInG1Subgroup(point))
                .filter(point -> HexFormat.of()
                        .formatHex(BLS12_381Serialization.compressG1(point))
                        .equals(signature))
                .filter(point -> pairs(point, round))
                .isPresent();
    }

    static String source(long round) {
        return "drand-quicknet:" + round;
    }

    static long roundOf(String source) {
        return Long.parseLong(source.substring(source.indexOf(':') + 1));
    }

    private static Optional<ECPoint> pointOf(String hex) {
        try {
            return Optional.of(
                    BLS12_381Serialization.decompressG1(HexFormat.of().parseHex(hex), BLS12_381G1.createCurve()));
        } catch (IllegalArgumentException notAPoint) {
            return Optional.empty();
        }
    }

    private static boolean pairs(ECPoint signature, long round) {
        ECPoint message = HashToEllipticCurve.getInstance(HashToCurveProfile.BLS12_381_G1_XMD_SHA_256_SSWU_RO, DOMAIN)
                .hashToCurve(Sha256.newDigest()
                        .digest(ByteBuffer.allocate(Long.BYTES).putLong(round).array()));
        BLS12_381G2Point key =
                BLS12_381Serialization.decompressG2(HexFormat.of().parseHex(PUBLIC_KEY));
        return BLS12_381Pairing.multiPair(
                        new ECPoint[] {signature.negate(), message},
                        new BLS12_381G2Point[] {BLS12_381G2.getGenerator(), key})
                .equals(Fp12Element.ONE);
    }
}
