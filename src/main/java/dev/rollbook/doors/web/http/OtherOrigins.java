package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;

/** Opens the API to pages of the listed origins. They get no credentials and no CSRF header, so only a token works. */
final class OtherOrigins implements CorsConfigurationSource {
    private final CorsConfiguration allowed = new CorsConfiguration();
    private final @Nullable URI publicUrl;

    OtherOrigins(WebSettings settings) {
        publicUrl = settings.publicUrl();
        allowed.setAllowedOrigins(settings.corsOrigins());
        allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"));
        allowed.setAllowedHeaders(List.of(
                HttpHeaders.AUTHORIZATION,
                HttpHeaders.CONTENT_TYPE,
                HttpHeaders.ACCEPT_LANGUAGE,
                Retry.HEADER,
                "Last-Event-ID"));
        allowed.setExposedHeaders(List.of(
                HttpHeaders.LOCATION,
                HttpHeaders.RETRY_AFTER,
                HttpHeaders.WWW_AUTHENTICATE,
                HttpHeaders.CONTENT_DISPOSITION,
                "Rollbook-Flaws",
                "Rollbook-Flawed-Games"));
        allowed.setMaxAge(Duration.ofHours(1));
    }

    /**
     * Whether one of this server's own pages is opening the socket. Browsers apply no CORS to sockets, so a page of an
     * origin that is not listed is refused here.
     */
    boolean isOwnPage(HttpServletRequest handshake) {
        String origin = handshake.getHeader(HttpHeaders.ORIGIN);
        if (origin == null) {
            return false;
        }
        boolean own = (publicUrl != null && origin.equals(WebSettings.asOrigin(publicUrl)))
                || origin.replaceFirst("^https?://", "").equalsIgnoreCase(handshake.getHeader(HttpHeaders.HOST));
        if (!own && allowed.checkOrigin(origin) == null) {
            throw new Rejection("auth.origin", Characters.excerpt(origin));
        }
        return own;
    }

    /**
     * Another origin gets no CORS header, and its browser does the refusing. Behind a proxy the server's own pages can
     * look like one.
     */
    @Override
    public @Nullable CorsConfiguration getCorsConfiguration(HttpServletRequest request) {
        return allowed.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null && !Layout.isPage(request)
                ? allowed
                : null;
    }
}
