package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;

/**
 * Keeps the CSRF token in a cookie. No server remembers a value, so all on one host can share {@code XSRF-TOKEN}. Where
 * another server has cleared that cookie or put it out of reach, the page's script sets one of its own.
 */
final class CsrfCookies implements CsrfTokenRepository {
    private final CookieCsrfTokenRepository shared = CookieCsrfTokenRepository.withHttpOnlyFalse();
    private final CookieCsrfTokenRepository spare = new CookieCsrfTokenRepository();

    CsrfCookies(WebSettings settings) {
        shared.setCookieCustomizer(cookie -> cookie.sameSite("Lax").secure(settings.isBehindTls()));
        spare.setCookieName("rollbook_csrf");
    }

    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        return shared.generateToken(request);
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
        shared.saveToken(token, request, response);
    }

    @Override
    public @Nullable CsrfToken loadToken(HttpServletRequest request) {
        CsrfToken own = spare.loadToken(request);
        return own != null && own.getToken().equals(request.getHeader(own.getHeaderName()))
                ? own
                : shared.loadToken(request);
    }
}
