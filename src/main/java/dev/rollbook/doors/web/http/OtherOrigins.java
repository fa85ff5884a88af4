package dev.rollbook.doors.web.http;

import dev.rollbook.doors.web.WebSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;

/** Opens the API to pages of the listed origins. They get no credentials and no CSRF header, so only a token works. */
final class OtherOrigins implements CorsConfigurationSource {
    private final CorsConfiguration allowed = new CorsConfiguration();

    OtherOrigins(WebSettings settings) {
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
                IgnoredParameters.HEADER,
                "Rollbook-Flaws",
                "Rollbook-Flawed-Games"));
        allowed.setMaxAge(Duration.ofHours(1));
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
