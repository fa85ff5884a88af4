package dev.rollbook.doors.web.monitoring;

import dev.rollbook.doors.text.Messages;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.Gate;
import dev.rollbook.doors.web.http.LoggedPath;
import dev.rollbook.doors.web.http.Problem;
import dev.rollbook.doors.web.http.Problems;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.record.journal.Game;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.apache.catalina.AccessLog;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.HandlerMapping;

/** Counts, times and logs each request as it ends, including those that Tomcat itself refuses. */
@Component
public final class Traffic extends ValveBase implements AccessLog {
    /** The log's set-up gives this name a file of its own. */
    private static final Logger ACCESS = LoggerFactory.getLogger("dev.rollbook.requests");

    private static final String LINE = "{} {} {} {} {} {} {} {}ms";
    private static final String PLAYED = Traffic.class.getName() + ".played";

    private final boolean logging;
    private final MeterProvider<Timer> requests;
    private final MeterProvider<Timer> commandTimes;
    private final MeterProvider<Counter> commands;
    private final MeterProvider<Counter> refusals;

    Traffic(WebSettings settings, MeterRegistry meters, Announcements announcements, Shutdown shutdown) {
        super(true);
        logging = settings.accessLog();
        requests = Timer.builder("rollbook.requests")
                .description("Requests and their time, waiting included")
                .withRegistry(meters);
        commandTimes = Timer.builder("rollbook.command.duration")
                .description("From a request's first byte to its answer, where it stored a command")
                .serviceLevelObjectives(LongStream.of(2, 5, 10, 25, 50, 100, 250, 1000, 5000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .withRegistry(meters);
        commands = Counter.builder("rollbook.commands")
                .description("Commands that this process has stored")
                .withRegistry(meters);
        refusals = Counter.builder("rollbook.refusals")
                .description("Requests that were answered with an error")
                .withRegistry(meters);
        // A series that appears at 1 shows no increase, so an alert on it would miss the first.
        for (String kind : List.of("server.failed", "storage.", "limit.", "auth.", "request.")) {
            Messages.under(kind, Locale.ENGLISH).keySet().forEach(rest -> refusals.withTag("code", kind + rest));
        }
        shutdown.onBegin(announcements.subscribe(this::stored));
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        getNext().invoke(request, response);
    }

    @Override
    public void log(Request request, Response response, long nanos) {
        String code = (String) request.getAttribute(Problems.CODE);
        count(
                Objects.toString(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE), "none"),
                response.getStatus(),
                code,
                (String) request.getAttribute(PLAYED),
                nanos);
        if (logging) {
            ACCESS.info(
                    LINE,
                    Objects.requireNonNullElse(request.getAttribute(REMOTE_ADDR_ATTRIBUTE), request.getRemoteAddr()),
                    tokenOf(Caller.of(request)),
                    Objects.toString(request.getMethod(), "-"),
                    LoggedPath.of(request),
                    response.getStatus(),
                    Objects.toString(code, "-"),
                    response.getBytesWritten(false),
                    TimeUnit.NANOSECONDS.toMillis(nanos));
        }
    }

    /** A message on a socket counts as a request. {@code game} is what it started or moved. */
    public void logMessage(
            Client client, Caller caller, @Nullable Problem problem, @Nullable GameView game, long nanos) {
        int status = problem == null ? HttpStatus.OK.value() : problem.status();
        String code = problem == null ? null : problem.code();
        count(Gate.SOCKET, status, code, game == null ? null : game.type(), nanos);
        if (logging) {
            ACCESS.info(
                    LINE,
                    client.address(),
                    tokenOf(caller),
                    "MESSAGE",
                    Gate.SOCKET,
                    status,
                    Objects.toString(code, "-"),
                    "-",
                    TimeUnit.NANOSECONDS.toMillis(nanos));
        }
    }

    @Override
    public void setRequestAttributesEnabled(boolean enabled) {
        // The address that a proxy gave is always used.
    }

    @Override
    public boolean getRequestAttributesEnabled() {
        return true;
    }

    private void count(String route, int status, @Nullable String code, @Nullable String played, long nanos) {
        requests.withTags("route", route, "status", String.valueOf(status)).record(nanos, TimeUnit.NANOSECONDS);
        if (played != null) {
            commandTimes.withTag("game", played).record(nanos, TimeUnit.NANOSECONDS);
        }
        if (code != null) {
            refusals.withTag("code", code).increment();
        }
    }

    private static String tokenOf(Caller caller) {
        return caller.tokens().stream()
                .map(token -> "#" + token.id())
                .findFirst()
                .orElse("-");
    }

    private void stored(Game<?, ?, ?> game) {
        commands.withTag("game", game.type()).increment();
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        if (request != null) {
            request.setAttribute(PLAYED, game.type(), RequestAttributes.SCOPE_REQUEST);
        }
    }
}
