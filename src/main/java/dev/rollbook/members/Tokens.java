package dev.rollbook.members;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Sha256;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** Issues, checks and revokes tokens. A secret has 256 unguessable bits, so a plain hash of it is safe to store. */
@Component
public final class Tokens {
    public static final Duration LINK_LIFE = Duration.ofHours(24);

    private static final long MEMO_BYTES = 4 << 20;
    private static final int TOKEN_BYTES = 900;

    /** On PostgreSQL every request runs this, so it is one statement and skips the repository. */
    private static final String PASS = """
            select t, p.name, p.registeredAt, a.bannedAt from Token t
            left join PlayerRow p on p.id = t.playerId left join Account a on a.playerId = t.playerId
            where t.%s = ?1""";

    /** A new token with its secret, which can be shown this once. */
    public record Issued(Token token, String secret) {
        @Override
        public String toString() {
            return "Issued[token=" + token.id() + "]";
        }
    }

    public record Registration(Player player, Issued issued) {}

    /** A token, and the player whom it signs in. A banned one it does not. */
    public record Pass(Token token, @Nullable Player player, boolean banned) {
        public boolean works(Instant now) {
            return token.isActive(now) && token.signsIn();
        }
    }

    private final Store store;

    private final Memo<String, Optional<Pass>> passes;
    private final Memo<Set<Long>, List<Token>> unbanned;
    private final Clock clock;

    Tokens(Store store, Clock clock) {
        this.passes = new Memo<>(store, MEMO_BYTES, (hash, pass) -> TOKEN_BYTES);
        this.unbanned = new Memo<>(store, MEMO_BYTES, (ids, tokens) -> TOKEN_BYTES * ids.size());
        this.store = store;
        this.clock = clock;
    }

    /** {@code retry} stands for the request, if it may be sent again: the same request then gets the same token. */
    public Issued issueToPlayer(Actor actor, Player player, TokenLimits limits, @Nullable String retry) {
        if (limits.scope().isForOperators()) {
            throw new Rejection("token.scope-for-operator", limits.scope().id());
        }
        return issue(actor, retry, tx -> {
            String holder = Members.living(tx, player.id()).name();
            return Mint.add(tx, Token.Kind.PLAYER, player.id(), holder, limits, retry);
        });
    }

    /** A player's own new token. It does not outlive the one that asked for it, unless that is an operator's. */
    public Issued issueToSelf(Token held, Player player, TokenLimits limits, @Nullable String retry) {
        return issueToPlayer(
                Actor.holding(held), player, held.isOperator() ? limits : limits.endingBy(held.expiresAt), retry);
    }

    public Issued issueToOperator(Actor actor, String typedName, TokenLimits limits, @Nullable String retry) {
        String name = Player.validName(typedName);
        return issue(actor, retry, tx -> Mint.add(tx, Token.Kind.OPERATOR, null, name, limits, retry));
    }

    /** The secret of a sign-in link: for the operator, and for the given player too. */
    public Issued issueLink(Actor actor, @Nullable Player player) {
        TokenLimits limits = new TokenLimits(Scope.ALL, Times.now(clock).plus(LINK_LIFE));
        return issue(
                actor,
                null,
                tx -> Mint.add(tx, Token.Kind.LINK, player == null ? null : player.id(), actor.name(), limits, null));
    }

    /** Lets one person register. {@code note} says whom it is meant for, and binds nobody. */
    public Issued issueInvitation(
            Actor actor, @Nullable String note, @Nullable String expires, @Nullable String retry) {
        String holder = note == null || note.isBlank() ? "" : Player.validName(note);
        TokenLimits limits = TokenLimits.of(null, expires, clock.instant());
        return issue(actor, retry, tx -> Mint.add(tx, Token.Kind.INVITATION, null, holder, limits, retry));
    }

    /** The token of this secret, provided that it works. */
    public Optional<Pass> check(String secret) {
        return lookUp(secret).filter(pass -> pass.works(clock.instant()));
    }

    /** The same for a token that was checked before. */
    public Optional<Pass> checkAgain(Token token) {
        return lookUp("hash", token.hash).filter(pass -> pass.works(clock.instant()));
    }

    /** The token of this secret, even if it has expired or was revoked. */
    public Optional<Pass> lookUp(String secret) {
        return lookUp("hash", hashOf(secret));
    }

    /** The same by the cookie of a {@link BrowserSecret}. */
    public Optional<Pass> lookUpCookie(String cookie) {
        return lookUp("cookieHash", hashOf(cookie));
    }

    /** What a browser keeps in place of the token. One from an older format gets its cookie's hash now. */
    public BrowserSecret forBrowser(Token token, String secret) {
        if (token.cookieHash == null) {
            String update = "UPDATE tokens SET cookie_hash = ? WHERE hash = ?";
            store.change(tx -> tx.sql().update(update, cookieHashOf(secret), token.hash));
        }
        return BrowserSecret.of(secret);
    }

    /**
     * What stands for a request that may be sent again. Its key and the rest of it are each given as a hash. With
     * {@code repeatable} false, the request is remembered but never answered again.
     */
    public static String retry(String key, String request, boolean repeatable) {
        return key + request + (repeatable ? "" : Mint.ONCE);
    }

    /** Whether no other token could sign this one's player in. */
    public boolean isOnlyWayIn(Token token) {
        UUID player = token.playerId;
        return player != null
                && store.read(tx -> rows(tx).findByPlayerId(player)).stream()
                        .filter(other -> other.signsIn() || other.is(Token.Kind.PASSKEY))
                        .noneMatch(other ->
                                other.id != token.id && other.isActive(clock.instant()) && other.scope() == Scope.ALL);
    }

    /** Those of the tokens that still work. */
    public Set<Long> working(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return Set.of();
        }
        return unbanned.get(Set.copyOf(ids), () -> store.read(tx -> rows(tx).findUnbanned(ids))).stream()
                .filter(token -> token.isActive(clock.instant()))
                .map(Token::id)
                .collect(Collectors.toSet());
    }

    /** Revoking a token again changes nothing. */
    public Token revoke(Actor actor, long id) {
        return revoke(actor, id, token -> true);
    }

    /** Revokes a token for its own player, to whom any other is unknown. */
    public Token revokeOwn(Actor actor, Player player, long id) {
        return revoke(actor, id, token -> player.id().equals(token.playerId) && !token.isOperator());
    }

    /** Tokens, newest first: everyone's, or one player's. */
    public List<Token> newest(@Nullable UUID player, @Nullable Long before, int limit) {
        long end = requireNonNullElse(before, Long.MAX_VALUE);
        return store.read(tx -> player == null
                ? rows(tx).findByIdLessThanOrderByIdDesc(end, Limit.of(limit))
                : rows(tx).findByPlayerIdAndIdLessThanOrderByPlayerIdAscIdDesc(player, end, Limit.of(limit)));
    }

    public static Optional<Token> numbered(Transaction tx, long id) {
        return tx.find(Token.class, id);
    }

    /** The newest tokens with this text in the name of their holder. */
    public static List<Token> heldBy(Transaction tx, String part, int limit) {
        return rows(tx).findByHolderContainingIgnoreCaseOrderByIdDesc(part, Limit.of(limit));
    }

    static Issued welcome(Transaction tx, Player player, @Nullable String retry) {
        Token.Kind kind = player.hasGuestName() ? Token.Kind.GUEST : Token.Kind.PLAYER;
        return Mint.add(tx, kind, player.id(), player.name(), TokenLimits.UNLIMITED, retry);
    }

    /** Signs one more device in as the player of a code, a recovery link or a passkey. */
    static Issued admitDevice(Transaction tx, Token wayIn, @Nullable String retry) {
        Player player = Members.living(tx, requireNonNull(wayIn.playerId));
        if (Account.of(tx, player.id()).bannedAt() != null) {
            throw new Rejection("auth.banned");
        }
        Issued issued = welcome(tx, player, retry);
        AdminLog.record(tx, Actor.holding(wayIn), "issue-token", issued.token().subject(), player.id());
        return issued;
    }

    /** A code or a passkey leads to a token for good, so one that expires cannot ask for either. */
    static Actor lasting(Token held) {
        if (held.expiresAt != null && !held.isOperator()) {
            throw new Rejection("device.expiring-token");
        }
        return Actor.holding(held);
    }

    static String hashOf(String secret) {
        return Sha256.of(Characters.strip(secret));
    }

    static String cookieHashOf(String secret) {
        return hashOf(BrowserSecret.of(secret).cookie());
    }

    static TokenRepository rows(Transaction tx) {
        return tx.repository(TokenRepository.class);
    }

    private Optional<Pass> lookUp(String field, String hash) {
        return passes.get(
                field + hash,
                () -> store.read(tx -> tx.query(Object[].class, PASS.formatted(field), hash)
                                .uniqueResultOptional())
                        .map(Tokens::pass));
    }

    private Issued issue(Actor actor, @Nullable String retry, Function<Transaction, Issued> mint) {
        return store.write(tx -> Mint.again(tx, retry).orElseGet(() -> {
            Issued issued = mint.apply(tx);
            AdminLog.record(tx, actor, "issue-token", issued.token().subject(), issued.token().playerId);
            return issued;
        }));
    }

    private Token revoke(Actor actor, long id, Predicate<Token> allowed) {
        return store.write(tx -> {
            Players.lock(tx);
            Token token =
                    tx.find(Token.class, id).filter(allowed).orElseThrow(() -> new Rejection("token.unknown", id));
            return token.revokedAt != null ? token : revoke(tx, actor, token);
        });
    }

    static Token revoke(Transaction tx, Actor actor, Token token) {
        token.revokedAt = tx.now();
        AdminLog.record(tx, actor, "revoke-token", token.subject(), token.playerId);
        return tx.save(token);
    }

    private static Pass pass(Object[] row) {
        Token token = (Token) row[0];
        boolean banned = row[3] != null;
        Player player = token.playerId == null || row[1] == null || banned
                ? null
                : new Player(token.playerId, (String) row[1], (Instant) row[2]);
        return new Pass(token, player, banned);
    }
}
