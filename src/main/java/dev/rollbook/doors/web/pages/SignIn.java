package dev.rollbook.doors.web.pages;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Registrations;
import dev.rollbook.doors.web.http.Callers;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Token;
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

    private final Registrations registrations;
    private final Cookies cookies;
    private final SignInCookies roles;
    private final Callers callers;

    SignIn(Registrations registrations, Cookies cookies, SignInCookies roles, Callers callers) {
        this.roles = roles;
        this.registrations = registrations;
        this.cookies = cookies;
        this.callers = callers;
    }

    /**
     * The link that {@code web} and {@code serve} print. It takes no other token, or any site could sign a visitor in
     * as a player of its own choosing.
     */
    @GetMapping("/sign-in")
    void follow(
            @RequestParam @Nullable String token,
            @RequestParam(defaultValue = "") String lang,
            HttpServletRequest request,
            HttpServletResponse response) {
        String next = "/account";
        if (token != null) {
            Token link = callers.tokenForBrowser(token);
            if (!link.is(Token.Kind.LINK)) {
                throw new Rejection("auth.bad-token");
            }
            String pageKey = roles.signIn(request, response, link, Characters.strip(token));
            Language.of(lang).ifPresent(language -> cookies.remember(response, language));
            // A script cannot read the headers of a redirect. What follows the # is sent to no server.
            next = (link.playerId() == null ? "/admin" : "/") + "#page-key=" + pageKey;
        }
        response.setStatus(HttpStatus.SEE_OTHER.value());
        response.setHeader(HttpHeaders.LOCATION, next);
    }

    @PostMapping("/session")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signIn(@RequestBody Credentials body, HttpServletRequest request, HttpServletResponse response) {
        String secret = Characters.strip(requireNonNullElse(body.token(), ""));
        roles.signIn(request, response, callers.tokenForBrowser(secret), secret);
    }

    /** Called before a visitor's first move, so that merely looking stores nothing. A player stays who they are. */
    @PostMapping("/session/guest")
    @ResponseBody
    Guest enterAsGuest(Retry retry, HttpServletRequest request, HttpServletResponse response) {
        return new Guest(registrations.guest(request, response, retry).name());
    }

    @DeleteMapping("/session")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(HttpServletRequest request, HttpServletResponse response) {
        roles.signOut(request, response);
    }
}
