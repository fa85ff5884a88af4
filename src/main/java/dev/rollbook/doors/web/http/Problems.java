package dev.rollbook.doors.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Failure;
import dev.rollbook.record.store.StorageFailure;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.util.DisconnectedClientHelper;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;

/** Answers every failure: with a page for a person, and with {@code application/problem+json} for a program. */
@ControllerAdvice
public class Problems {
    /** The request attribute that holds the code of the error with which it was answered. */
    public static final String CODE = Problems.class.getName() + ".code";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    private final Explanations explanations;
    private final Cookies cookies;
    private final Layout layout;
    private final ITemplateEngine templates;

    Problems(Explanations explanations, Cookies cookies, Layout layout, ITemplateEngine templates) {
        this.explanations = explanations;
        this.cookies = cookies;
        this.layout = layout;
        this.templates = templates;
    }

    public Problem describe(Exception e, HttpServletRequest request) {
        Exception cause = BadRequests.translate(e, request)
                .<Exception>map(found -> Callers.explained(found, request))
                .orElse(e);
        return describe(
                cause,
                Caller.of(request),
                cookies.language(request),
                request.getMethod() + " " + LoggedPath.of(request));
    }

    /** {@code asked} is for the log, if the fault is the server's. */
    public Problem describe(Exception e, Caller caller, Language language, String asked) {
        if (!(e instanceof Failure failure)) {
            LOG.error("{} failed", asked, e);
            return Problem.of(HttpStatus.INTERNAL_SERVER_ERROR, "server.failed", language.text("server.failed"), null);
        }
        // The cause of a storage failure names paths and hosts, which are the operator's business.
        String detail = failure instanceof StorageFailure && !caller.isOperator()
                ? language.text("server.unavailable")
                : explanations.of(language, failure);
        return Problem.of(Statuses.of(failure), failure.reason().code(), detail, null);
    }

    @ExceptionHandler
    void answer(Exception e, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (response.isCommitted()
                || (!(e instanceof Failure) && DisconnectedClientHelper.isClientDisconnectedException(e))) {
            LOG.debug("The answer to {} was cut short", LoggedPath.of(request), e);
            return;
        }
        Problem problem = describe(e, request);
        request.setAttribute(CODE, problem.code());
        if (problem.status() == HttpStatus.UNAUTHORIZED.value()
                && !problem.code().equals("auth.required")) {
            LOG.warn(
                    "Refused a sign-in from {} at {}: {}",
                    request.getRemoteAddr(),
                    LoggedPath.of(request),
                    problem.code());
        }
        response.resetBuffer();
        response.setStatus(problem.status());
        if (e instanceof ErrorResponse error) {
            error.getHeaders().forEach((name, values) -> values.forEach(value -> response.addHeader(name, value)));
        }
        if (problem.status() == HttpStatus.TOO_MANY_REQUESTS.value()) {
            response.setHeader(HttpHeaders.RETRY_AFTER, String.valueOf(RateLimit.secondsToWait(e)));
        }
        challenge(problem, request).ifPresent(value -> response.setHeader(HttpHeaders.WWW_AUTHENTICATE, value));
        boolean page = Layout.opensPage(request);
        response.setContentType(page ? MediaType.TEXT_HTML_VALUE : MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        byte[] body = (page ? page(problem, request) : Json.MAPPER.writeValueAsString(problem)).getBytes(UTF_8);
        response.getOutputStream().write(body);
        // Only now: a write that reaches the length closes the input too, where a refused body is still to be drained.
        response.setContentLength(body.length);
        response.flushBuffer();
    }

    /** After RFC 6750, which names no error to a request that had no token. */
    private static Optional<String> challenge(Problem problem, HttpServletRequest request) {
        if (problem.status() == HttpStatus.UNAUTHORIZED.value()) {
            return Optional.of(problem.code().equals("auth.required") ? "Bearer" : "Bearer error=\"invalid_token\"");
        }
        boolean tooWeak = problem.status() == HttpStatus.FORBIDDEN.value()
                && problem.code().startsWith("auth.")
                && Callers.hasBearerToken(request);
        return tooWeak ? Optional.of("Bearer error=\"insufficient_scope\"") : Optional.empty();
    }

    private String page(Problem problem, HttpServletRequest request) {
        Context context = new Context(cookies.language(request).locale(), layout.model(request));
        context.setVariable("problem", problem);
        return templates.process("problem", context);
    }
}
