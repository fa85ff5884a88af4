package dev.rollbook.doors.web.limits;

import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.doors.web.http.Gate;
import dev.rollbook.engine.Rejection;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** One request's way past the limits: it is screened, its body arrives, its turn comes, and it is served and charged. */
final class Visit {
    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");
    private static final Duration LINGER = Duration.ofSeconds(3);

    private final HttpServletRequest request;
    private final Limits limits;
    private final Ticket ticket;
    private final Body body;
    private final Places.Held upload;
    private boolean paused;
    private volatile @Nullable RuntimeException refusal;

    Visit(HttpServletRequest request, Gate gate, Limits limits) throws IOException {
        this.request = request;
        this.limits = limits;
        try {
            gate.identify(request);
        } catch (RuntimeException e) {
            refusal = e;
        }
        Client client = Client.of(request);
        ticket = new Ticket(limits, client, Caller.of(request), !READING.contains(request.getMethod()));
        upload = limits.upload(client);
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
        ticket.stopWaiting();
        if (refusal == null) {
            serve(response, chain);
        } else {
            refuse(refusal, response, chain);
        }
    }

    private void screen() throws IOException {
        if (!Gate.isAsset(request) && !Gate.isProbe(request)) {
            ticket.count(Gate.isSpectator(request));
        }
        if (refusal == null) {
            if (!isLight()) {
                ticket.checkCosts();
            }
            body.begin();
        }
    }

    private void awaitBody() throws IOException {
        Pause pause = pause(limits.timeForABody(), late -> {
            refusal = new Rejection("request.timeout", limits.timeForABody().toSeconds());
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
        if (ticket.hasAskedForTurn()) {
            ticket.checkCosts();
        } else if (!isLight()) {
            CompletableFuture<Boolean> turn = ticket.askForTurn();
            if (!turn.isDone()) {
                Pause pause = pause(Duration.ZERO, Pause::resume);
                turn.whenComplete((begun, failure) -> {
                    refusal = (RuntimeException) failure;
                    pause.resume();
                });
            }
        }
    }

    private void serve(HttpServletResponse response, FilterChain chain) throws IOException, ServletException {
        Runnable charge = ticket.begin();
        try {
            chain.doFilter(new ReadRequest(request, body.take()), response);
        } finally {
            charge.run();
            upload.close();
        }
    }

    /** The refusal is answered further in, where it gets the headers that every answer has. */
    private void refuse(RuntimeException cause, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        body.take();
        release();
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
        ticket.startWaiting();
        paused = true;
        return new Pause(request, timeout, onTimeout, this::release);
    }

    private void release() {
        upload.close();
        ticket.release();
    }

    /** A page needs its files, and a supervisor its answer, however busy their address is. */
    private boolean isLight() {
        return READING.contains(request.getMethod())
                && (Gate.isAsset(request)
                        || Gate.isProbe(request)
                        || request.getMethod().equals("OPTIONS")
                        || request.getServletPath().equals("/health"));
    }

    private void attempt(Pause.Step step) throws IOException {
        try {
            step.run();
        } catch (RuntimeException e) {
            refusal = e;
        }
    }
}
