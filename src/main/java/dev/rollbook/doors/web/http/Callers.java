package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Scope;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Finds out who sent a request, from its bearer token or its cookies, and refuses what their token does not allow. */
@Component
public final class Callers {
    private static final String BEARER = "Bearer ";
    /** The code of the reason why the browser's cookie signs no player in. */
    private static final String HINDRANCE = Callers.class.getName() + ".hindrance";

    private final Tokens tokens;
    private final SignInCookies cookies;
    private final OtherOrigins origins;

    Callers(Tokens tokens, SignInCookies cookies, WebSettings settings) {
        this.origins = new OtherOrigins(settings);
        this.tokens = tokens;
        this.cookies = cookies;
    }

    /** With a bearer token the cookies count for nothing, which is why such a request needs no CSRF token. */
    Caller identify(HttpServletRequest request) {
        if (!hasBearerToken(request)) {
            if (Gate.isSocket(request) && !origins.isOwnPage(request)) {
                return Caller.STRANGER;
            }
            Optional<Tokens.Pass> player = cookies.player(request);
            Caller caller = Caller.holding(player, cookies.operator(request));
            boolean banned = player.filter(Tokens.Pass::banned).isPresent();
            // A banned player can still open the public pages, and sign in as someone else.
            if (caller.isStranger() && banned && request.getRequestURI().matches("/(api|games|account)/.*")) {
                throw new Rejection("auth.banned");
            }
            if (caller.player() == null && (banned || cookies.lacksPageKey(request))) {
                String hindrance = banned ? "auth.banned" : "auth.page-key";
                request.setAttribute(HINDRANCE, hindrance);
                // Taken for a stranger, the player would be made a new guest. Signing in and out needs no key.
                if (caller.isStranger()
                        && PageKeys.isChange(request)
                        && !request.getServletPath().matches("/session(/(code|passkey).*)?")) {
                    throw new Rejection(hindrance);
                }
            }
            return caller;
        }
        return holderOf(
                request.getHeader(HttpHeaders.AUTHORIZATION).substring(BEARER.length()),
                scope -> allows(scope, request));
    }

    /** Who signs a socket in with this token. */
    public Caller onSocket(String secret) {
        return holderOf(secret, scope -> scope == Scope.ALL || scope == Scope.READ);
    }

    /** The token with which a browser signs in. Its cookie has no scope, so the token may have none. */
    public Token tokenForBrowser(String secret) {
        return check(secret, Scope.ALL::equals).token();
    }

    /** The same caller as they are now, which a socket asks for each message. A revoked or banned one is refused. */
    public Caller again(Caller caller) {
        return Caller.holding(again(caller.playerToken()), again(caller.operatorToken()));
    }

    private Optional<Tokens.Pass> again(@Nullable Token token) {
        return Optional.ofNullable(token).map(held -> admitted(tokens.checkAgain(held)));
    }

    private Caller holderOf(String secret, Predicate<Scope> enough) {
        Optional<Tokens.Pass> pass = Optional.of(check(secret, enough));
        return Caller.holding(pass, pass);
    }

    private Tokens.Pass check(String secret, Predicate<Scope> enough) {
        Tokens.Pass pass = admitted(tokens.check(secret));
        if (!enough.test(pass.token().scope())) {
            throw new Rejection("auth.scope", pass.token().scope().id());
        }
        return pass;
    }

    private static Tokens.Pass admitted(Optional<Tokens.Pass> found) {
        Tokens.Pass pass = found.orElseThrow(() -> new Rejection("auth.bad-token"));
        if (pass.banned() && !pass.token().isOperator()) {
            throw new Rejection("auth.banned");
        }
        return pass;
    }

    /** Tells a browser why its cookie is not enough. */
    static Failure explained(Failure failure, HttpServletRequest request) {
        String cause = failure.reason().code();
        // A wrong link must not tell a stranger which games there are.
        if (cause.matches("game\\.(unknown|ambiguous)") && Gate.isSpectator(request)) {
            return new Rejection("link.unknown");
        }
        return cause.equals("auth.required") && request.getAttribute(HINDRANCE) instanceof String code
                ? new Rejection(code)
                : failure;
    }

    static boolean isBanned(HttpServletRequest request) {
        return "auth.banned".equals(request.getAttribute(HINDRANCE));
    }

    static boolean hasBearerToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
    }

    private static boolean allows(Scope scope, HttpServletRequest request) {
        boolean reads = !PageKeys.isChange(request);
        return switch (scope) {
            case ALL -> true;
            case READ -> reads;
            case BACKUP -> request.getRequestURI().equals("/api/v1/admin/backup");
            case METRICS ->
                reads && request.getRequestURI().matches("/actuator/prometheus|(/actuator)?/health(/\\w+)?");
        };
    }
}
