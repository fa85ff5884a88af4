package dev.rollbook.doors.web.tomcat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.Json;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.doors.web.http.Problem;
import dev.rollbook.doors.web.http.Problems;
import java.io.IOException;
import java.io.Writer;
import java.util.Objects;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** Answers what Tomcat itself refuses, such as an address that is not percent-encoded, as every other error is. */
final class ProblemReports extends ErrorReportValve {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemReports.class);

    private final Cookies cookies;

    ProblemReports(Cookies cookies) {
        this.cookies = cookies;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        try {
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            response.setCharacterEncoding("UTF-8");
            Writer out = response.getReporter();
            if (out != null) {
                out.write(Json.MAPPER.writeValueAsString(describe(request, response.getStatus())));
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException e) {
            LOG.debug("The client had gone", e);
        }
    }

    private Problem describe(Request request, int number) {
        HttpStatus status = Objects.requireNonNullElse(HttpStatus.resolve(number), HttpStatus.BAD_REQUEST);
        Language language = cookies.language(request);
        String code = switch (status) {
            case NOT_FOUND -> "request.not-found";
            case METHOD_NOT_ALLOWED -> "request.method";
            case INTERNAL_SERVER_ERROR -> "server.failed";
            case SERVICE_UNAVAILABLE -> "server.stopping";
            default -> "request.malformed";
        };
        request.setAttribute(Problems.CODE, code);
        String subject = status == HttpStatus.NOT_FOUND ? request.getRequestURI() : request.getMethod();
        return Problem.of(status, code, language.text(code, String.valueOf(subject)), null);
    }
}
