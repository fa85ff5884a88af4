package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sent a request: a player, an operator, both, or a stranger. */
public record Caller(
        @Nullable Player player,
        @Nullable Token playerToken,
        @Nullable Token operatorToken) {
    static final Caller STRANGER = new Caller(null, null, null);

    public static Caller of(HttpServletRequest request) {
        return request.getAttribute(Caller.class.getName()) instanceof Caller caller ? caller : STRANGER;
    }

    public static boolean isByCookie(HttpServletRequest request) {
        return !Callers.hasBearerToken(request);
    }

    /** A browser has a cookie for each role, and each grants only its own. */
    static Caller holding(Optional<Tokens.Pass> asPlayer, Optional<Tokens.Pass> asOperator) {
        Optional<Tokens.Pass> ofPlayer = asPlayer.filter(pass -> pass.player() != null);
        return new Caller(
                ofPlayer.map(Tokens.Pass::player).orElse(null),
                ofPlayer.map(Tokens.Pass::token).orElse(null),
                asOperator.map(Tokens.Pass::token).filter(Token::isOperator).orElse(null));
    }

    public boolean isOperator() {
        return operatorToken != null;
    }

    public boolean isGuest() {
        return player != null && player.hasGuestName();
    }

    public boolean isStranger() {
        return player == null && operatorToken == null;
    }

    public List<Token> tokens() {
        return Stream.concat(Stream.ofNullable(playerToken), Stream.ofNullable(operatorToken))
                .distinct()
                .toList();
    }

    public boolean holds(long token) {
        return tokens().stream().anyMatch(held -> held.id() == token);
    }

    public Player asPlayer() {
        if (player == null) {
            throw new Rejection(isStranger() ? "auth.required" : "auth.player-only");
        }
        return player;
    }

    /** The token that signs the player in. */
    public Token asPlayerToken() {
        asPlayer();
        return requireNonNull(playerToken);
    }

    public Actor asOperator() {
        if (operatorToken == null) {
            throw new Rejection(isStranger() ? "auth.required" : "auth.operator-only");
        }
        return Actor.holding(operatorToken);
    }
}
