package dev.rollbook.members;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Secrets that are good once, and sign another device in: a player's own short code, and the operator's link. */
@Component
public final class DeviceCodes {
    private static final Duration CODE_LIFE = Duration.ofMinutes(10);
    private static final Duration RECOVERY_LIFE = Duration.ofDays(3);

    /** Crockford's, which has no two characters that are easily mistaken. Twelve of them are 60 bits. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int CODE_LENGTH = 12;
    private static final int RECOVERY_LENGTH = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Store store;

    DeviceCodes(Store store) {
        this.store = store;
    }

    /** It follows the #, so it reaches no server's log, and a chat's preview cannot spend it. */
    public static String path(Tokens.Issued code) {
        return "/device#code=" + code.secret();
    }

    public Tokens.Issued issueCode(Token held, Player player) {
        return issue(Tokens.lasting(held), Token.Kind.CODE, player, CODE_LIFE, CODE_LENGTH);
    }

    public Tokens.Issued issueRecovery(Actor actor, Player player) {
        return issue(actor, Token.Kind.RECOVERY, player, RECOVERY_LIFE, RECOVERY_LENGTH);
    }

    /** Whose it is. Looking does not spend it. */
    public Token look(String typed) {
        return store.read(tx -> unspent(tx, typed));
    }

    /** Only a recovery link can sign the other devices out. Whoever found one may have added a passkey, so those go too. */
    public Tokens.Issued spend(String typed, boolean signOutOthers, @Nullable String retry) {
        return store.write(tx -> {
            Players.lock(tx);
            return Mint.again(tx, retry).orElseGet(() -> {
                Token code = unspent(tx, typed);
                code.usedAt = tx.now();
                code.revokedAt = code.usedAt;
                tx.save(code);
                if (signOutOthers && code.is(Token.Kind.RECOVERY)) {
                    Tokens.rows(tx).findByPlayerId(requireNonNull(code.playerId)).stream()
                            .filter(other -> other.isActive(tx.now()) && !other.isOperator())
                            .forEach(other -> Tokens.revoke(tx, Actor.holding(code), other));
                }
                return Tokens.admitDevice(tx, code, retry);
            });
        });
    }

    private Tokens.Issued issue(Actor actor, Token.Kind kind, Player player, Duration life, int length) {
        String secret = RANDOM.ints(length, 0, ALPHABET.length())
                .mapToObj(index -> ALPHABET.substring(index, index + 1))
                .collect(Collectors.joining());
        return new Tokens.Issued(
                store.write(tx -> Mint.addWayIn(tx, actor, kind, player, life, secret)),
                secret.replaceAll("(.{4})(?=.)", "$1-"));
    }

    private static Token unspent(Transaction tx, String typed) {
        String secret = Normalizer.normalize(typed.substring(typed.lastIndexOf('=') + 1), Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^0-9A-Z]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        Token code = Tokens.rows(tx).findByHash(Sha256.of(secret)).orElseThrow(() -> new Rejection("device.unknown"));
        if (!code.isActive(tx.now())) {
            throw Rejection.conflict("device." + code.status(tx.now()));
        }
        return code;
    }
}
