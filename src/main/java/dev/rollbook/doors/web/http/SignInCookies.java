package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.members.BrowserSecret;
import dev.rollbook.members.Scope;
import dev.rollbook.members.Token;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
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
 * The cookies that sign a browser in, each one half of a {@link BrowserSecret}. All servers on one host get the same
 * cookies, whatever their port. So each role has several names, from {@code rollbook_player} to
 * {@code rollbook_player_8}: a server keeps to the one whose token it knows, and otherwise takes a free one.
 */
@Component
public final class SignInCookies {
    private static final String PLAYER = "rollbook_player";
    private static final String OPERATOR = "rollbook_operator";
    /** A guest who has no other way back, kept while the browser is signed in as someone else. */
    private static final String GUEST = "rollbook_guest";
    /** Marks a name as taken by a cookie that only HTTPS servers are sent, and that no other may replace. */
    private static final String TAKEN = "_https";

    private static final List<String> ROLES = List.of(PLAYER, OPERATOR, GUEST);
    private static final int NAMES = 8;
    private static final Duration YEAR = Duration.ofDays(365);

    /** A cookie that an earlier release set holds the token itself. */
    private record Held(String name, String value, Tokens.Pass pass) {
        boolean isWholeToken() {
            return !BrowserSecret.isCookie(value);
        }

        boolean countsFor(HttpServletRequest request) {
            return isWholeToken()
                    || !PageKeys.areNeeded(request)
                    || PageKeys.presented(request, value).isPresent();
        }
    }

    private final Tokens tokens;
    private final WebSettings settings;
    private final Clock clock;

    SignInCookies(Tokens tokens, WebSettings settings, Clock clock) {
        this.tokens = tokens;
        this.settings = settings;
        this.clock = clock;
    }

    /** Adds the roles of the token, and leaves any other role that the browser has. Returns the page key. */
    public String signIn(HttpServletRequest request, HttpServletResponse response, Token token, String secret) {
        BrowserSecret halves = tokens.forBrowser(token, secret);
        // A page keeps only its latest keys, so those that are still in use are given again.
        ROLES.stream()
                .flatMap(role -> known(request, role))
                .flatMap(held -> PageKeys.presented(request, held.value()).stream())
                .forEach(key -> PageKeys.give(response, key));
        PageKeys.give(response, halves.pageKey());
        if (token.playerId() != null) {
            working(request, PLAYER)
                    .filter(held -> held.pass().token().is(Token.Kind.GUEST))
                    .filter(held -> !Objects.equals(held.pass().token().playerId(), token.playerId()))
                    .ifPresent(guest -> keep(request, response, GUEST, guest.value(), YEAR));
            keep(request, response, PLAYER, halves.cookie(), life(token, PLAYER));
        }
        if (token.isOperator()) {
            keep(request, response, OPERATOR, halves.cookie(), life(token, OPERATOR));
        }
        return halves.pageKey();
    }

    /** Starts a player's year anew when they open a page, and exchanges a whole token when a script runs. */
    void renew(HttpServletRequest request, HttpServletResponse response) {
        if (PageKeys.isFromScript(request)) {
            ROLES.forEach(role -> names(role).forEach(name -> exchange(request, response, role, name)));
        } else if (Layout.opensPage(request)) {
            for (String role : List.of(PLAYER, GUEST)) {
                working(request, role)
                        .ifPresent(held -> set(
                                response,
                                held.name(),
                                held.value(),
                                life(held.pass().token(), role)));
            }
        }
    }

    /** A guest who was kept aside is the player again afterwards. */
    public void signOut(HttpServletRequest request, HttpServletResponse response) {
        List<String> roles = guestAside(request).isPresent() ? List.of(PLAYER, OPERATOR) : ROLES;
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
        return working(request, PLAYER)
                .or(() -> working(request, GUEST))
                .filter(held -> held.countsFor(request))
                .map(Held::pass);
    }

    Optional<Tokens.Pass> operator(HttpServletRequest request) {
        return working(request, OPERATOR)
                .filter(held -> held.countsFor(request))
                .map(Held::pass);
    }

    boolean lacksPageKey(HttpServletRequest request) {
        return ROLES.stream()
                .flatMap(role -> working(request, role).stream())
                .anyMatch(held -> !held.countsFor(request));
    }

    /** The token leaves the cookie only once the page has shown that it kept the key, so a lost answer costs nothing. */
    private void exchange(HttpServletRequest request, HttpServletResponse response, String role, String name) {
        Cookies.read(request, name)
                .filter(value -> !BrowserSecret.isCookie(value))
                .ifPresent(secret -> tokens.check(secret).ifPresent(pass -> {
                    BrowserSecret halves = BrowserSecret.of(secret);
                    if (PageKeys.isChange(request)
                            && PageKeys.presented(request, halves.cookie()).isPresent()) {
                        set(
                                response,
                                name,
                                tokens.forBrowser(pass.token(), secret).cookie(),
                                life(pass.token(), role));
                    }
                    PageKeys.give(response, halves.pageKey());
                }));
    }

    private Optional<Held> working(HttpServletRequest request, String role) {
        return known(request, role)
                .filter(held -> held.pass().works(clock.instant())
                        && held.pass().token().scope() == Scope.ALL)
                .findFirst();
    }

    private Stream<Held> known(HttpServletRequest request, String role) {
        return names(role)
                .flatMap(name -> Cookies.read(request, name)
                        .flatMap(value -> (BrowserSecret.isCookie(value)
                                        ? tokens.lookUpCookie(value)
                                        : tokens.lookUp(value))
                                .map(pass -> new Held(name, value, pass)))
                        .stream());
    }

    private void keep(
            HttpServletRequest request, HttpServletResponse response, String role, String value, Duration life) {
        String name = known(request, role)
                .map(Held::name)
                .findFirst()
                .or(() -> names(role)
                        .filter(free -> Cookies.read(request, free)
                                .or(() -> Cookies.read(request, free + TAKEN))
                                .isEmpty())
                        .findFirst())
                .orElseGet(() -> names(role).toList().get(Math.floorMod(value.hashCode(), NAMES)));
        set(response, name, value, life);
    }

    private void set(HttpServletResponse response, String name, String value, Duration life) {
        response.addHeader(
                HttpHeaders.SET_COOKIE,
                cookie(name, value, life).secure(settings.isBehindTls()).build().toString());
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

    private Duration life(Token token, String role) {
        Duration longest = role.equals(OPERATOR) ? Tokens.LINK_LIFE : YEAR;
        Instant expiry = token.expiresAt();
        return expiry == null ? longest : Collections.min(List.of(longest, Duration.between(clock.instant(), expiry)));
    }

    private static Stream<String> names(String role) {
        return IntStream.rangeClosed(1, NAMES).mapToObj(number -> number == 1 ? role : role + "_" + number);
    }
}
