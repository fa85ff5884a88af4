package dev.rollbook.doors.web.tomcat;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.WebConnection;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.coyote.http11.upgrade.InternalHttpUpgradeHandler;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.SSLSupport;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;

/**
 * An answer whose body goes on until the connection closes. It takes the socket over as a WebSocket would, since an
 * asynchronous servlet request keeps ten times the memory and does not notice that its client has gone. On the wire it
 * is a plain 200. No method waits for the client.
 */
public final class OpenAnswer implements InternalHttpUpgradeHandler {
    private static final Logger LOG = LoggerFactory.getLogger(OpenAnswer.class);

    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable SocketWrapperBase<?> socket;
    private volatile boolean ready;
    private volatile boolean ending;
    private Runnable onReady = () -> {};
    private Runnable onClosed = () -> {};

    /** The headers are sent, and the answer becomes ready, when the request has returned. */
    public static OpenAnswer to(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        OpenAnswer answer = request.upgrade(OpenAnswer.class);
        response.setStatus(HttpServletResponse.SC_OK);
        response.setHeader(HttpHeaders.CONNECTION, "close");
        return answer;
    }

    /** {@code whenReady} runs each time that writing becomes possible, and {@code whenClosed} once. */
    public void listen(Runnable whenReady, Runnable whenClosed) {
        onReady = whenReady;
        onClosed = whenClosed;
    }

    /** Whether the network has taken all that was written. */
    public boolean isReady() {
        return ready && !ending && !closed.get();
    }

    /** Call it only when ready. What the network does not take at once is kept, and the answer is not ready until then. */
    public void write(byte[] bytes) {
        withSocket(open -> {
            open.write(false, bytes, 0, bytes.length);
            flush(open);
        });
    }

    /** Closes once all that was written has gone. */
    public void end() {
        ending = true;
        if (ready) {
            close();
        }
    }

    public void close() {
        if (!closed.getAndSet(true)) {
            onClosed.run();
            SocketWrapperBase<?> open = socket;
            if (open != null) {
                open.processSocket(SocketEvent.STOP, true);
            }
        }
    }

    @Override
    public void setSocketWrapper(SocketWrapperBase<?> wrapper) {
        socket = wrapper;
    }

    @Override
    public void init(WebConnection connection) {
        upgradeDispatch(SocketEvent.OPEN_WRITE);
    }

    @Override
    public SocketState upgradeDispatch(SocketEvent event) {
        switch (event) {
            case OPEN_WRITE -> resumeWriting();
            // The client has nothing more to say, so this is its leaving.
            case OPEN_READ ->
                withSocket(open -> {
                    if (open.read(false, new byte[1], 0, 1) != 0) {
                        close();
                    }
                });
            default -> close();
        }
        return closed.get() ? SocketState.CLOSED : SocketState.UPGRADED;
    }

    @Override
    public void destroy() {
        close();
    }

    @Override
    public void pause() {
        close();
    }

    @Override
    public void timeoutAsync(long now) {
        // The writer decides how long a client may lag.
    }

    @Override
    public void setSslSupport(@Nullable SSLSupport tls) {
        // The server speaks plain HTTP.
    }

    private void resumeWriting() {
        withSocket(this::flush);
        if (isReady()) {
            onReady.run();
        }
    }

    private void flush(SocketWrapperBase<?> open) throws IOException {
        ready = !open.flush(false);
        if (!ready) {
            open.registerWriteInterest();
        } else if (ending) {
            close();
        }
    }

    private interface Use {
        void of(SocketWrapperBase<?> open) throws IOException;
    }

    private void withSocket(Use use) {
        SocketWrapperBase<?> open = socket;
        if (open == null) {
            return;
        }
        open.getLock().lock();
        try {
            if (open.isClosed()) {
                close();
            } else if (!closed.get()) {
                use.of(open);
            }
        } catch (IOException e) {
            LOG.debug("The client has gone", e);
            close();
        } finally {
            open.getLock().unlock();
        }
    }
}
