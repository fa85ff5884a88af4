package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Gate;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.web.servlet.FilterRegistration;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;

/** The outermost filter. What lies behind it sees each request once, with its body read and its turn come. */
@Component
@FilterRegistration(
        order = Ordered.HIGHEST_PRECEDENCE + 1,
        dispatcherTypes = {DispatcherType.REQUEST, DispatcherType.ASYNC})
final class Admission implements Filter {
    private static final String VISIT = Visit.class.getName();

    private final Gate gate;
    private final Limits limits;

    Admission(Gate gate, Limits limits) {
        this.gate = gate;
        this.limits = limits;
    }

    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Visit visit = request.getAttribute(VISIT) instanceof Visit paused
                ? paused
                : new Visit((HttpServletRequest) request, gate, limits);
        request.setAttribute(VISIT, visit);
        visit.proceed((HttpServletResponse) response, chain);
    }
}
