package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.Gate;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.store.ProcessorTime;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** One request's way past the limits: it is screened, its body arrives, its turn comes, and it is served and charged. */
final class Visit {
    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");
    private static final Duration LINGER = Duration.ofSeconds(3);

    private final HttpServletRequest request;
    private final Limits limits;
    private final Client client;
    private final boolean changes;

    /** A client's reads and changes are counted apart, so that no flood of reads holds up a move. */
    private final Client line;

    private final Body body;
    private final Places.Held upload;
    private final Places.Held place;
    private boolean paused;
    private Turns.@Nullable Turn turn;
    private volatile @Nullable RuntimeException refusal;

    Visit(HttpServletRequest request, Gate gate, Limits limits) throws IOException {
        this.request = request;
        this.limits = limits;
        try {
            gate.identify(request);
        } catch (RuntimeException e) {
            refusal = e;
        }
        client = Client.of(request);
        changes = !READING.contains(request.getMethod());
        line = new Client(client.address(), client.name() + (changes ? " changing" : " reading"));
        upload = limits.uploads.take(client, 0);
        place = limits.waiting.take(client, 0);
        body = new Body(request, upload::growTo);
        attempt(this::screen);
    }

    /** Goes as far as it can without waiting. It is called again after each pause. */
    void proceed(HttpServletResponse response, FilterChain chain) throws IOException, ServletException {
        paused = false;
        if (refusal == null) {
            attempt(body.isWhole() ? this::awaitTurn : this::awaitBody);
        }
        if (paused) {
            return;
        }
        place.close();
        if (refusal == null) {
            serve(response, chain);
        } else {
            refuse(refusal, response, chain);
        }
    }

    private void screen() throws IOException {
        if (!Gate.isAsset(request) && !Gate.isProbe(request)) {
            Allowance requests = Gate.isSpectator(request) ? limits.spectators : limits.requests;
            requests.check(client);
            requests.charge(client, 1);
        }
        if (refusal == null) {
            checkCosts();
            body.begin();
        }
    }

    private void checkCosts() {
        if (isCharged()) {
            limits.work.check(line);
            if (changes) {
                limits.storage.check(client);
            }
        }
    }

    private void awaitBody() throws IOException {
        Pause pause = pause(limits.timeForABody, late -> {
            refusal = new Rejection("request.timeout", limits.timeForABody.toSeconds());
            late.resume();
        });
        pause.read(
                () -> {
                    attempt(body::gather);
                    if (refusal != null) {
                        pause.resume();
                    }
                },
                () -> {
                    body.markWhole();
                    pause.resume();
                });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both outcomes.
    private void awaitTurn() {
        if (turn != null) {
            // The requests ahead of this one may have used the allowance up.
            checkCosts();
        } else if (!isLight()) {
            turn = limits.turns.ask(line);
            if (!turn.begun.isDone()) {
                Pause pause = pause(Duration.ZERO, Pause::resume);
                turn.begun.whenComplete((begun, failure) -> {
                    refusal = (RuntimeException) failure;
                    pause.resume();
                });
            }
        }
    }

    private void serve(HttpServletResponse response, FilterChain chain) throws IOException, ServletException {
        long before = ProcessorTime.ofThisThread();
        Runnable stopCharging = limits.chargeStorageTo(client);
        try {
            chain.doFilter(new ReadRequest(request, body.take()), response);
        } finally {
            stopCharging.run();
            long beyond = ProcessorTime.ofThisThread() - before - Limits.FREE_WORK.toNanos();
            Duration heavyWork = Duration.ofNanos(Math.max(0, beyond));
            if (isCharged()) {
                limits.work.charge(line, heavyWork.toMillis());
            }
            release(heavyWork);
        }
    }

    /** The refusal is answered further in, where it gets the headers that every answer has. */
    private void refuse(RuntimeException cause, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        body.take();
        release(Duration.ZERO);
        Gate.refuse(request, cause);
        if (!body.isWhole()) {
            response.setHeader(HttpHeaders.CONNECTION, "close");
        }
        chain.doFilter(new ReadRequest(request, new byte[0]), response);
        if (!body.isWhole() && response.getStatus() != HttpServletResponse.SC_REQUEST_TIMEOUT) {
            // Many clients read an answer only when they have sent everything, and closing on them would erase it.
            response.flushBuffer();
            attempt(() -> {
                Pause pause = pause(LINGER, Pause::close);
                pause.read(body::discard, pause::close);
            });
        }
    }

    private Pause pause(Duration timeout, Consumer<Pause> onTimeout) {
        place.growTo(1);
        paused = true;
        return new Pause(request, timeout, onTimeout, () -> release(Duration.ZERO));
    }

    private void release(Duration heavyWork) {
        upload.close();
        place.close();
        if (turn != null) {
            limits.turns.end(turn, heavyWork);
        }
    }

    /** A page needs its files, and a supervisor its answer, however busy their address is. */
    private boolean isLight() {
        return !changes
                && (Gate.isAsset(request)
                        || Gate.isProbe(request)
                        || request.getMethod().equals("OPTIONS")
                        || request.getServletPath().equals("/health"));
    }

    /** The operator's audits and backups are long by nature. */
    private boolean isCharged() {
        Caller caller = Caller.of(request);
        return !isLight() && !caller.isOperator() && (client.isStranger() || caller.player() != null);
    }

    private void attempt(Pause.Step step) throws IOException {
        try {
            step.run();
        } catch (RuntimeException e) {
            refusal = e;
        }
    }
}
