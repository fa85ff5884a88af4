package dev.rollbook.doors.web.http;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebSettings;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** A browser's language and theme. The server keeps no session: each cookie holds all that it stands for. */
@Component
public final class Cookies {

    private static final String LANGUAGE = "rollbook_lang";
    private static final String THEME = "rollbook_theme";
    private static final Duration YEAR = Duration.ofDays(365);

    private final WebSettings settings;

    Cookies(WebSettings settings) {
        this.settings = settings;
    }

    /** The language that the visitor chose, else the first of {@code Accept-Language} that Rollbook speaks. */
    public Language language(HttpServletRequest request) {
        Stream<String> accepted = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? Stream.empty()
                : Collections.list(request.getLocales()).stream().map(Locale::getLanguage);
        return Stream.concat(read(request, LANGUAGE).stream(), accepted)
                .flatMap(tag -> Language.of(tag).stream())
                .findFirst()
                .orElse(settings.language());
    }

    /** The page's script changes this cookie too. */
    public void remember(HttpServletResponse response, Language language) {
        ResponseCookie cookie = ResponseCookie.from(LANGUAGE, language.id())
                .path("/")
                .maxAge(YEAR)
                .sameSite("Lax")
                .secure(settings.isBehindTls())
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    static String theme(HttpServletRequest request) {
        return read(request, THEME).filter(Set.of("light", "dark")::contains).orElse("system");
    }

    static Optional<String> read(HttpServletRequest request, String name) {
        return Optional.ofNullable(WebUtils.getCookie(request, name)).map(Cookie::getValue);
    }
}
