package dev.rollbook.doors.web.http;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;

/** Finds out who is calling before the limits apply, and tells Spring Security once they have. */
@Component
public final class Gate {
    public static final String SOCKET = "/api/v1/socket";
    static final String OPERATOR = "operator";

    /** A path whose second part can be the number, the UUID or the receipt of a game. */
    private static final Pattern OF_A_GAME = Pattern.compile("(/api/v1)?/[a-z]+/[0-9a-fA-F-]+(/.*)?");

    private static final String REFUSAL = Gate.class.getName() + ".refusal";

    private final HostCheck hosts;
    private final Callers callers;
    private final SignInCookies cookies;
    private final Problems problems;

    Gate(WebSettings settings, Callers callers, SignInCookies cookies, Problems problems) {
        this.cookies = cookies;
        this.hosts = new HostCheck(settings);
        this.callers = callers;
        this.problems = problems;
    }

    /** A page's own files. The page that explains a refusal needs them too. */
    public static boolean isAsset(HttpServletRequest request) {
        return request.getServletPath().startsWith("/assets/");
    }

    /** A supervisor's question whether the server is alive or ready. */
    public static boolean isProbe(HttpServletRequest request) {
        return request.getServletPath().startsWith("/actuator/health");
    }

    static boolean isSocket(HttpServletRequest request) {
        return request.getServletPath().equals(SOCKET);
    }

    /** Someone with no token who reads a game by its link, at a generic route or at one of the game's own. */
    public static boolean isSpectator(HttpServletRequest request) {
        try {
            return Caller.of(request).isStranger()
                    && VisibleGames.linkOf(request) != null
                    && OF_A_GAME.matcher(request.getServletPath()).matches();
        } catch (InvalidParameterException malformed) {
            return false;
        }
    }

    /** Afterwards {@link Caller#of} knows the caller. */
    public void identify(HttpServletRequest request) {
        hosts.check(request.getServerName());
        // Behind a proxy that name may be from X-Forwarded-Host, which a page can set as it likes.
        Optional.ofNullable(request.getHeader(HttpHeaders.HOST))
                .ifPresent(host -> hosts.check(host.replaceFirst(":\\d*$", "")));
        // PostgreSQL cannot hold NUL in text, and would report it as its own failure.
        if (requireNonNullElse(request.getQueryString(), "").contains("%00")) {
            throw new Rejection("request.malformed");
        }
        if (!isAsset(request) && !isProbe(request)) {
            request.setAttribute(Caller.class.getName(), callers.identify(request));
        }
    }

    /** Has the request answered with this failure when it reaches the gate. */
    public static void refuse(HttpServletRequest request, RuntimeException failure) {
        request.setAttribute(REFUSAL, failure);
    }

    /** The step in Spring Security's chain. */
    void pass(ServletRequest anyRequest, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        if (request.getAttribute(REFUSAL) instanceof RuntimeException refusal) {
            problems.answer(refusal, request, (HttpServletResponse) response);
            return;
        }
        Caller caller = Caller.of(request);
        if (!caller.isStranger()) {
            try {
                if (Caller.isByCookie(request)) {
                    cookies.renew(request, (HttpServletResponse) response);
                }
            } catch (Failure e) {
                problems.answer(e, request, (HttpServletResponse) response);
                return;
            }
            var roles = AuthorityUtils.createAuthorityList(caller.isOperator() ? OPERATOR : "player");
            SecurityContextHolder.getContext()
                    .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(caller, null, roles));
        }
        chain.doFilter(request, response);
    }
}
