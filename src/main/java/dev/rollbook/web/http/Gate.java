package dev.rollbook.web.http;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Rejection;
import dev.rollbook.web.WebSettings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** The checks that come before all else, cheapest first. Then it finds out who is calling. */
final class Gate extends OncePerRequestFilter {
    static final String OPERATOR = "operator";

    private final HostCheck hosts;
    private final RateLimit requests;
    private final Callers callers;
    private final Problems problems;

    Gate(WebSettings settings, Callers callers, Problems problems) {
        this.hosts = new HostCheck(settings);
        this.requests = new RateLimit("limit.requests", settings.requestsPerMinute(), Duration.ofMinutes(1));
        this.callers = callers;
        this.problems = problems;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest admitted;
        try {
            admitted = admit(request);
        } catch (RuntimeException e) {
            problems.answer(e, request, response);
            return;
        }
        chain.doFilter(admitted, response);
    }

    private HttpServletRequest admit(HttpServletRequest request) throws IOException {
        hosts.check(request.getServerName());
        // These are a page's own files, and the page that explains a refusal needs them too.
        if (request.getRequestURI().startsWith("/assets/")) {
            return request;
        }
        requests.check(request);
        requests.charge(request);
        // PostgreSQL cannot hold NUL in text, and would report it as its own failure.
        if (requireNonNullElse(request.getQueryString(), "").contains("%00")) {
            throw new Rejection("request.malformed");
        }
        HttpServletRequest bounded = new BoundedRequest(request);
        Caller caller = callers.identify(request);
        request.setAttribute(Caller.class.getName(), caller);
        if (!caller.isStranger()) {
            var roles = AuthorityUtils.createAuthorityList(caller.isOperator() ? OPERATOR : "player");
            SecurityContextHolder.getContext()
                    .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(caller, null, roles));
        }
        return bounded;
    }
}
