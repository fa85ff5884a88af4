package dev.rollbook.members;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Transaction;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Makes secrets, and answers a retry with one although only hashes are stored. The secret for a request that may be
 * sent again is an HMAC under a key that never leaves this process's memory. So the process can make it again, and
 * after a restart or on another node a retry gets a twin of the first token.
 */
final class Mint {
    private static final Duration RETRY_WINDOW = Duration.ofHours(1);
    private static final int HASH_DIGITS = 64;
    static final String ONCE = "once";
    private static final String HMAC = "HmacSHA256";
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final byte[] KEY = randomBytes();

    private Mint() {}

    /** {@code retry} stands for the request, if it may be sent again. */
    static Tokens.Issued add(
            Transaction tx,
            Token.Kind kind,
            @Nullable UUID player,
            String holder,
            TokenLimits limits,
            @Nullable String retry) {
        Token token = new Token(Counter.take(tx, Counter.TOKENS, 1), kind, holder, limits, tx.now());
        token.playerId = player;
        token.retryHash = retry;
        String secret = retry == null ? secret(randomBytes()) : secretOf(token);
        token.hash = Sha256.of(secret);
        token.cookieHash = Tokens.cookieHashOf(secret);
        return new Tokens.Issued(tx.save(token), secret);
    }

    /** A token that signs nobody in by itself, for a secret that the caller has made. */
    static Token addWayIn(
            Transaction tx, Actor actor, Token.Kind kind, Player player, @Nullable Duration life, String secret) {
        TokenLimits limits =
                new TokenLimits(Scope.ALL, life == null ? null : tx.now().plus(life));
        String holder = Members.living(tx, player.id()).name();
        Token token = new Token(Counter.take(tx, Counter.TOKENS, 1), kind, holder, limits, tx.now());
        token.playerId = player.id();
        token.hash = Sha256.of(secret);
        AdminLog.record(tx, actor, "issue-token", token.subject(), player.id());
        return tx.save(token);
    }

    /**
     * The answer to a request that was answered within the hour, unless its token has stopped working. Refuses another
     * request with the same key.
     */
    static Optional<Tokens.Issued> again(Transaction tx, @Nullable String retry) {
        if (retry == null) {
            return Optional.empty();
        }
        Players.lock(tx);
        String key = retry.substring(0, HASH_DIGITS);
        List<Token> earlier = Tokens.rows(tx).findByRetryHashBetweenOrderById(key, key + "g");
        if (earlier.isEmpty()
                || earlier.get(0).issuedAt.plus(RETRY_WINDOW).isBefore(tx.now())
                || !earlier.stream().allMatch(token -> token.isActive(tx.now()))) {
            // The key is spent. If it is sent again, that is a new request.
            earlier.forEach(token -> {
                token.retryHash = null;
                tx.save(token);
            });
            return Optional.empty();
        }
        Token first = earlier.get(0);
        if (!retry.equals(first.retryHash)) {
            throw new Rejection("key.reused");
        }
        if (retry.endsWith(ONCE)) {
            return Optional.empty();
        }
        return earlier.stream()
                .map(token -> new Tokens.Issued(token, secretOf(token)))
                .filter(issued -> Sha256.of(issued.secret()).equals(issued.token().hash))
                .findFirst()
                .or(() -> Optional.of(add(
                        tx,
                        first.typedKind(),
                        first.playerId,
                        first.holder,
                        new TokenLimits(first.scope(), first.expiresAt),
                        retry)));
    }

    private static String secretOf(Token token) {
        return secret(hmac(KEY, token.id + " " + token.issuedAt + " " + token.retryHash));
    }

    static byte[] hmac(byte[] key, String text) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String secret(byte[] bytes) {
        return "rb_" + HexFormat.of().formatHex(bytes);
    }

    static byte[] randomBytes() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
