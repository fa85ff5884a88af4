package dev.rollbook.access;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.journal.Ids;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Roster;
import dev.rollbook.play.Players;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** Issues, checks and revokes tokens. A secret has 256 random bits, so a plain hash of it is safe to store. */
@Component
public final class Tokens {
    public static final Duration LINK_LIFE = Duration.ofHours(24);

    private static final SecureRandom RANDOM = new SecureRandom();

    /** A new token with its secret, which can be shown this once. */
    public record Issued(Token token, String secret) {
        @Override
        public String toString() {
            return "Issued[token=" + token.id() + "]";
        }
    }

    public record Registration(Player player, Issued issued) {}

    /** A token that works, and the player whom it signs in. */
    public record Pass(Token token, @Nullable Player player) {}

    private final Store store;

    Tokens(Store store) {
        this.store = store;
    }

    /** Creates a player together with a first token. A name that is taken is refused. */
    public Registration register(String typedName) {
        return store.write(tx -> register(tx, typedName, Token.Kind.PLAYER));
    }

    public Registration registerGuest() {
        return store.write(tx -> {
            String name = Stream.generate(() -> "guest-" + HexFormat.of().formatHex(randomBytes(3)))
                    .filter(candidate -> Roster.named(tx, candidate).isEmpty())
                    .findFirst()
                    .orElseThrow();
            return register(tx, name, Token.Kind.GUEST);
        });
    }

    public Issued issueToPlayer(Actor actor, Player player) {
        return issue(actor, Token.Kind.PLAYER, player.id(), player.name());
    }

    public Issued issueToOperator(Actor actor, String typedName) {
        return issue(actor, Token.Kind.OPERATOR, null, Player.validName(typedName));
    }

    /** The secret of a sign-in link: for the operator, and for the given player too. */
    public Issued issueLink(Actor actor, @Nullable Player player) {
        return issue(actor, Token.Kind.LINK, player == null ? null : player.id(), actor.name());
    }

    public Optional<Pass> check(String secret) {
        String hash = Sha256.of(Characters.strip(secret));
        return store.read(tx -> rows(tx).findByHash(hash)
                .filter(Token::isActive)
                .map(token -> new Pass(
                        token,
                        Optional.ofNullable(token.playerId())
                                .flatMap(id -> Roster.withId(tx, id))
                                .orElse(null))));
    }

    public boolean stillWorks(Token token) {
        return store.read(tx -> rows(tx).findByHash(token.hash()))
                .filter(Token::isActive)
                .isPresent();
    }

    /** Revoking a token again changes nothing. */
    public Token revoke(Actor actor, long id) {
        return store.write(tx -> {
            Token token = rows(tx).findById(id).orElseThrow(() -> new Rejection("token.unknown", id));
            if (token.revokedAt() != null) {
                return token;
            }
            token.revokedAt = Ids.now();
            AdminLog.record(tx, actor, "revoke-token", token.subject(), token.playerId);
            return rows(tx).save(token);
        });
    }

    /** Tokens, newest first: everyone's, or one player's. */
    public List<Token> newest(@Nullable UUID player, @Nullable Long before, int limit) {
        return store.read(tx -> player == null
                ? Numbers.TOKENS.newest(tx, rows(tx)::findByIdBetweenOrderByIdDesc, before, limit)
                : rows(tx).findByPlayerIdAndIdLessThanOrderByPlayerIdAscIdDesc(
                                player, requireNonNullElse(before, Long.MAX_VALUE), Limit.of(limit)));
    }

    private Issued issue(Actor actor, Token.Kind kind, @Nullable UUID player, String holder) {
        return store.write(tx -> {
            Issued issued = add(tx, kind, player, holder);
            AdminLog.record(tx, actor, "issue-token", issued.token().subject(), player);
            return issued;
        });
    }

    private static Registration register(Transaction tx, String typedName, Token.Kind kind) {
        Player player = Players.register(tx, typedName);
        return new Registration(player, add(tx, kind, player.id(), player.name()));
    }

    private static Issued add(Transaction tx, Token.Kind kind, @Nullable UUID player, String holder) {
        String secret = "rb_" + HexFormat.of().formatHex(randomBytes(32));
        Token token = new Token(Numbers.TOKENS.take(tx), Sha256.of(secret), kind, holder);
        token.playerId = player;
        token.expiresAt = kind == Token.Kind.LINK ? token.issuedAt.plus(LINK_LIFE) : null;
        return new Issued(rows(tx).save(token), secret);
    }

    private static TokenRepository rows(Transaction tx) {
        return tx.repository(TokenRepository.class);
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
