package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRequestHandler;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** Who may reach which route. Whether a game is the caller's own is checked where the game is loaded. */
@Configuration(proxyBeanMethods = false)
@EnableWebSecurity
class Security {
    private static final Pattern OF_A_GAME = Pattern.compile("(/api/v1)?/games/[^/]+(/.*)?");
    private static final String CSRF_HEADER = "X-XSRF-TOKEN";

    @Bean
    SecurityFilterChain filterChain(
            HttpSecurity http, WebSettings settings, Gate gate, Problems problems, List<GameOnWeb> games) {
        String[] gamesOwn =
                games.stream().flatMap(game -> game.publicRoutes().stream()).toArray(String[]::new);

        return http.addFilterBefore(gate::pass, CsrfFilter.class)
                .authorizeHttpRequests(
                        routes -> routes.requestMatchers("/admin/**", "/api/v1/admin/**", "/actuator/prometheus")
                                .hasAuthority(Gate.OPERATOR)
                                .requestMatchers(
                                        "/api/v1/players",
                                        "/api/v1/game-types",
                                        "/api/v1/standings/*",
                                        "/api/v1/lobby",
                                        "/api/v1/links/*",
                                        "/api/v1/keys",
                                        Gate.SOCKET)
                                .permitAll()
                                .requestMatchers(Security::presentsLink)
                                .permitAll()
                                .requestMatchers(gamesOwn)
                                .permitAll()
                                .requestMatchers("/api/**", "/games/*/**")
                                .authenticated()
                                .anyRequest()
                                .permitAll())
                .cors(cors -> cors.configurationSource(new OtherOrigins(settings)))
                .csrf(csrf -> csrf.csrfTokenRepository(new CsrfCookies(settings))
                        .csrfTokenRequestHandler(new HeaderOnly())
                        .sessionAuthenticationStrategy((authentication, request, response) -> {})
                        .ignoringRequestMatchers(Security::ignoresCookies))
                .headers(headers -> headers.addHeaderWriter(ContentPolicy::write)
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER)))
                .exceptionHandling(failures -> failures.authenticationEntryPoint((request, response, cause) ->
                                problems.answer(new Rejection("auth.required"), request, response))
                        .accessDeniedHandler((request, response, cause) -> problems.answer(
                                new Rejection(cause instanceof CsrfException ? "auth.csrf" : "auth.operator-only"),
                                request,
                                response)))
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    RequestRejectedHandler firewallRefusals(Problems problems) {
        return (request, response, cause) -> problems.answer(new Rejection("request.malformed"), request, response);
    }

    /** Whether the link opens the game is checked where the game is loaded. */
    static boolean presentsLink(HttpServletRequest request) {
        return OF_A_GAME.matcher(request.getServletPath()).matches() && VisibleGames.linkOf(request) != null;
    }

    /** A forged request can gain only from a cookie that it carries, or that it gets set. */
    private static boolean ignoresCookies(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/api/")
                && (Callers.hasBearerToken(request) || Caller.of(request).isStranger());
    }

    /**
     * A page on another port of this host shares its cookies and could put the token in a form, but it cannot set a
     * header.
     */
    private static final class HeaderOnly implements CsrfTokenRequestHandler {
        @Override
        public void handle(HttpServletRequest request, HttpServletResponse response, Supplier<CsrfToken> token) {
            if (Layout.isPage(request)) {
                // Asking for the token is what sets its cookie.
                requireNonNull(token.get());
            }
        }

        @Override
        public @Nullable String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken token) {
            return request.getHeader(CSRF_HEADER);
        }
    }
}
