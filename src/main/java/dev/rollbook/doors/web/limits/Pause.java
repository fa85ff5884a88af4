package dev.rollbook.doors.web.limits;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.ReadListener;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A time in which a request holds no thread. The first of the things that can end it does. */
final class Pause implements AsyncListener {
    private static final Logger LOG = LoggerFactory.getLogger(Pause.class);

    interface Step {
        void run() throws IOException;
    }

    private final AsyncContext context;
    private final Consumer<Pause> onTimeout;
    private final Runnable onGone;
    private final AtomicBoolean over = new AtomicBoolean();

    /** A timeout of zero is none. {@code onGone} runs when the request has ended, in whatever way. */
    Pause(HttpServletRequest request, Duration timeout, Consumer<Pause> onTimeout, Runnable onGone) {
        this.context = request.startAsync();
        this.onTimeout = onTimeout;
        this.onGone = onGone;
        context.setTimeout(timeout.toMillis());
        context.addListener(this);
    }

    void read(Step onData, Runnable onEnd) throws IOException {
        context.getRequest().getInputStream().setReadListener(new ReadListener() {
            @Override
            public void onDataAvailable() throws IOException {
                if (!over.get()) {
                    onData.run();
                }
            }

            @Override
            public void onAllDataRead() {
                if (!over.get()) {
                    onEnd.run();
                }
            }

            @Override
            public void onError(Throwable failure) {
                close();
            }
        });
    }

    /** Sends the request through the filters again, on a thread of the server's. */
    void resume() {
        end(context::dispatch);
    }

    void close() {
        end(context::complete);
    }

    @Override
    public void onTimeout(AsyncEvent event) {
        onTimeout.accept(this);
    }

    @Override
    public void onError(AsyncEvent event) {
        close();
    }

    @Override
    public void onComplete(AsyncEvent event) {
        over.set(true);
        onGone.run();
    }

    @Override
    public void onStartAsync(AsyncEvent event) {
        // The next pause has a listener of its own.
    }

    private void end(Runnable how) {
        try {
            if (!over.getAndSet(true)) {
                how.run();
            }
        } catch (IllegalStateException e) {
            LOG.debug("The client had gone", e);
            onGone.run();
        }
    }
}
