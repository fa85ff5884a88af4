package dev.rollbook.web.pages;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.access.Token;
import dev.rollbook.access.Tokens;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Player;
import dev.rollbook.text.Language;
import dev.rollbook.web.api.Registrations;
import dev.rollbook.web.http.Caller;
import dev.rollbook.web.http.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.bind.annotation.ResponseStatus;

/** Turns a token into a browser's cookies, and back. */
@Controller
class SignIn {
    record Credentials(@Nullable String token) {}

    record Guest(String name) {}

    private final Tokens tokens;
    private final Registrations registrations;
    private final Cookies cookies;

    SignIn(Tokens tokens, Registrations registrations, Cookies cookies) {
        this.tokens = tokens;
        this.registrations = registrations;
        this.cookies = cookies;
    }

    /**
     * The link that {@code web} and {@code serve} print. It takes no other token, or any site could sign a visitor in
     * as a player of its own choosing.
     */
    @GetMapping("/sign-in")
    void follow(
            @RequestParam @Nullable String token,
            @RequestParam(defaultValue = "") String lang,
            HttpServletResponse response) {
        String next = "/account";
        if (token != null) {
            Token link = check(token);
            if (!link.is(Token.Kind.LINK)) {
                throw new Rejection("auth.bad-token");
            }
            cookies.signIn(response, link, Characters.strip(token));
            Language.of(lang).ifPresent(language -> cookies.remember(response, language));
            next = link.playerId() == null ? "/admin" : "/";
        }
        response.setStatus(HttpStatus.SEE_OTHER.value());
        response.setHeader(HttpHeaders.LOCATION, next);
    }

    @PostMapping("/session")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signIn(@RequestBody Credentials body, HttpServletResponse response) {
        String secret = Characters.strip(requireNonNullElse(body.token(), ""));
        cookies.signIn(response, check(secret), secret);
    }

    /** Called before a visitor's first move, so that merely looking stores nothing. A player stays who they are. */
    @PostMapping("/session/guest")
    @ResponseBody
    Guest enterAsGuest(Caller caller, HttpServletRequest request, HttpServletResponse response) {
        Player known = caller.player();
        if (known != null) {
            return new Guest(known.name());
        }
        Tokens.Registration guest = registrations.guest(request);
        cookies.signIn(response, guest.issued().token(), guest.issued().secret());
        return new Guest(guest.player().name());
    }

    @DeleteMapping("/session")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(HttpServletResponse response) {
        cookies.signOut(response);
    }

    private Token check(String secret) {
        return tokens.check(secret)
                .orElseThrow(() -> new Rejection("auth.bad-token"))
                .token();
    }
}
