package dev.rollbook.web.http;

import dev.rollbook.access.Tokens;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Finds out who sent a request, from its bearer token or its cookies. */
@Component
final class Callers {
    private static final String BEARER = "Bearer ";

    private final Tokens tokens;

    Callers(Tokens tokens) {
        this.tokens = tokens;
    }

    /** With a bearer token the cookies count for nothing, which is why such a request needs no CSRF token. */
    Caller identify(HttpServletRequest request) {
        if (!hasBearerToken(request)) {
            return Caller.holding(
                    Cookies.read(request, Cookies.PLAYER).flatMap(tokens::check),
                    Cookies.read(request, Cookies.OPERATOR).flatMap(tokens::check));
        }
        Optional<Tokens.Pass> pass =
                tokens.check(request.getHeader(HttpHeaders.AUTHORIZATION).substring(BEARER.length()));
        if (pass.isEmpty()) {
            throw new Rejection("auth.bad-token");
        }
        return Caller.holding(pass, pass);
    }

    static boolean hasBearerToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
    }
}
