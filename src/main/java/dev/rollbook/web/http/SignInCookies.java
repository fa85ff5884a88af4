package dev.rollbook.web.http;

import dev.rollbook.access.Scope;
import dev.rollbook.access.Token;
import dev.rollbook.access.Tokens;
import dev.rollbook.journal.Player;
import dev.rollbook.web.WebSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/**
 * The cookies that sign a browser in. All servers on one host get the same cookies, whatever their port. So each role
 * has several names, from {@code rollbook_player} to {@code rollbook_player_8}: a server keeps to the one whose token
 * it knows, and otherwise takes a free one.
 */
@Component
public final class SignInCookies {
    private static final String PLAYER = "rollbook_player";
    private static final String OPERATOR = "rollbook_operator";
    /** A guest who has no other way back, kept while the browser is signed in as someone else. */
    private static final String GUEST = "rollbook_guest";
    /** Marks a name as taken by a cookie that only HTTPS servers are sent, and that no other may replace. */
    private static final String TAKEN = "_https";

    private static final int NAMES = 8;
    private static final Duration YEAR = Duration.ofDays(365);

    private record Held(String name, String secret, Tokens.Pass pass) {}

    private final Tokens tokens;
    private final WebSettings settings;

    SignInCookies(Tokens tokens, WebSettings settings) {
        this.tokens = tokens;
        this.settings = settings;
    }

    /** Adds the roles of the token, and leaves any other role that the browser has. */
    public void signIn(HttpServletRequest request, HttpServletResponse response, Token token, String secret) {
        if (token.playerId() != null) {
            working(request, PLAYER)
                    .filter(held -> held.pass().token().is(Token.Kind.GUEST))
                    .filter(held -> !Objects.equals(held.pass().token().playerId(), token.playerId()))
                    .ifPresent(guest -> keep(request, response, GUEST, guest.secret(), YEAR));
            keep(request, response, PLAYER, secret, life(token, YEAR));
        }
        if (token.isOperator()) {
            keep(request, response, OPERATOR, secret, life(token, Tokens.LINK_LIFE));
        }
    }

    /** A guest who was kept aside is the player again afterwards. */
    public void signOut(HttpServletRequest request, HttpServletResponse response) {
        List<String> roles =
                guestAside(request).isPresent() ? List.of(PLAYER, OPERATOR) : List.of(PLAYER, OPERATOR, GUEST);
        roles.stream()
                .flatMap(role -> known(request, role))
                .forEach(held -> set(response, held.name(), "", Duration.ZERO));
    }

    /** The step that removes the cookies which sign this player in. */
    public Runnable forgetting(HttpServletRequest request, HttpServletResponse response, Player player) {
        List<Held> theirs = Stream.of(PLAYER, GUEST)
                .flatMap(role -> known(request, role))
                .filter(held -> player.id().equals(held.pass().token().playerId()))
                .toList();
        return () -> theirs.forEach(held -> set(response, held.name(), "", Duration.ZERO));
    }

    /** The guest that the browser was before it signed in as someone else. */
    public Optional<Player> guestAside(HttpServletRequest request) {
        return working(request, GUEST)
                .map(held -> held.pass().player())
                .filter(Player::hasGuestName)
                .filter(guest -> working(request, PLAYER)
                        .filter(held -> !guest.equals(held.pass().player()))
                        .isPresent());
    }

    Optional<Tokens.Pass> player(HttpServletRequest request) {
        return working(request, PLAYER).or(() -> working(request, GUEST)).map(Held::pass);
    }

    Optional<Tokens.Pass> operator(HttpServletRequest request) {
        return working(request, OPERATOR).map(Held::pass);
    }

    private Optional<Held> working(HttpServletRequest request, String role) {
        return known(request, role)
                .filter(held -> held.pass().works() && held.pass().token().scope() == Scope.ALL)
                .findFirst();
    }

    private Stream<Held> known(HttpServletRequest request, String role) {
        return names(role)
                .flatMap(name -> Cookies.read(request, name)
                        .flatMap(secret -> tokens.lookUp(secret).map(pass -> new Held(name, secret, pass)))
                        .stream());
    }

    private void keep(
            HttpServletRequest request, HttpServletResponse response, String role, String secret, Duration life) {
        String name = known(request, role)
                .map(Held::name)
                .findFirst()
                .or(() -> names(role)
                        .filter(free -> Cookies.read(request, free)
                                .or(() -> Cookies.read(request, free + TAKEN))
                                .isEmpty())
                        .findFirst())
                .orElseGet(() -> names(role).toList().get(Math.floorMod(secret.hashCode(), NAMES)));
        set(response, name, secret, life);
    }

    private void set(HttpServletResponse response, String name, String secret, Duration life) {
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                cookie(name, secret, life)
                        .secure(settings.isBehindTls())
                        .build()
                        .toString());
        if (settings.isBehindTls()) {
            response.addHeader(
                    HttpHeaders.SET_COOKIE,
                    cookie(name + TAKEN, "1", life).build().toString());
        }
    }

    private static ResponseCookie.ResponseCookieBuilder cookie(String name, String value, Duration life) {
        return ResponseCookie.from(name, value)
                .path("/")
                .maxAge(life)
                .sameSite("Lax")
                .httpOnly(true);
    }

    private static Duration life(Token token, Duration longest) {
        Instant expiry = token.expiresAt();
        return expiry == null ? longest : Collections.min(List.of(longest, Duration.between(token.issuedAt(), expiry)));
    }

    private static Stream<String> names(String role) {
        return IntStream.rangeClosed(1, NAMES).mapToObj(number -> number == 1 ? role : role + "_" + number);
    }
}
