package dev.rollbook.doors.web.tomcat;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpUpgradeHandler;
import jakarta.websocket.CloseReason;
import jakarta.websocket.DeploymentException;
import jakarta.websocket.Endpoint;
import jakarta.websocket.EndpointConfig;
import jakarta.websocket.Extension;
import jakarta.websocket.MessageHandler;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import jakarta.websocket.server.ServerContainer;
import jakarta.websocket.server.ServerEndpointConfig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.apache.tomcat.websocket.Constants;
import org.apache.tomcat.websocket.WsSession;
import org.apache.tomcat.websocket.server.WsHttpUpgradeHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A WebSocket of text messages. Any thread may send, and none waits for the client for more than a moment. */
public final class TextSocket extends Endpoint {
    private static final Logger LOG = LoggerFactory.getLogger(TextSocket.class);

    /** A browser that offers subprotocols has to be answered with one of them. */
    private static final String PROTOCOL = "rollbook";

    /** A longer message arrives in parts. */
    private static final int PART = 512;

    /** Tomcat sends pings, pongs and the closing frame blocking. */
    private static final long LONGEST_BLOCK_MILLIS = 500;

    public interface Listener {
        void opened();

        /** Parts come one at a time, in order. */
        void received(String part, boolean last);

        /** The network has taken a message, and so many characters are still to go. */
        void sent(long unsent);

        /** May be called more than once. */
        void closed();
    }

    /** Gives access to the connection, which a session can only close politely. */
    public static final class Upgrade extends WsHttpUpgradeHandler {
        private volatile @Nullable SocketWrapperBase<?> connection;

        @Override
        public void setSocketWrapper(SocketWrapperBase<?> wrapper) {
            super.setSocketWrapper(wrapper);
            connection = wrapper;
        }
    }

    private final Listener listener;
    private final Deque<String> outbox = new ArrayDeque<>(1);
    private volatile @Nullable Upgrade upgrade;
    private volatile @Nullable WsSession session;
    private @Nullable CloseReason closeReason;
    private long unsent;
    private long sendingSince;

    public TextSocket(Listener listener) {
        this.listener = listener;
    }

    /** Each socket has three buffers of this size, which at Tomcat's 8 KB would be most of what an idle one costs. */
    static void useSmallBuffers() {
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", "1024");
    }

    /** Answers the handshake, and tells whether it was a valid one. The socket opens when the request has returned. */
    public boolean accept(HttpServletRequest request, HttpServletResponse response) throws IOException {
        var container = (ServerContainer) request.getServletContext().getAttribute(ServerContainer.class.getName());
        container.setDefaultMaxTextMessageBufferSize(PART);
        container.setDefaultMaxBinaryMessageBufferSize(PART);
        HttpServletRequest upgrading = new HttpServletRequestWrapper(request) {
            @Override
            public <T extends HttpUpgradeHandler> T upgrade(Class<T> type) throws IOException, ServletException {
                upgrade = super.upgrade(Upgrade.class);
                return type.cast(upgrade);
            }
        };
        try {
            container.upgradeHttpToWebSocket(upgrading, response, configuration(), Map.of());
        } catch (DeploymentException e) {
            throw new IllegalStateException(e);
        }
        return upgrade != null;
    }

    @Override
    public void onOpen(Session opened, EndpointConfig configuration) {
        session = (WsSession) opened;
        opened.getUserProperties().put(Constants.BLOCKING_SEND_TIMEOUT_PROPERTY, LONGEST_BLOCK_MILLIS);
        opened.addMessageHandler(String.class, (MessageHandler.Partial<String>) listener::received);
        opened.addMessageHandler(ByteBuffer.class, (MessageHandler.Partial<ByteBuffer>)
                (part, last) -> close(CloseReason.CloseCodes.CANNOT_ACCEPT, "Send text"));
        listener.opened();
    }

    @Override
    public void onClose(Session closed, CloseReason reason) {
        listener.closed();
    }

    @Override
    public void onError(Session failed, Throwable cause) {
        LOG.debug("A socket failed", cause);
    }

    /** Queues a message, and returns how many characters are now waiting. */
    public long send(String message) {
        long waiting;
        boolean first;
        synchronized (this) {
            if (closeReason != null || session == null) {
                return unsent;
            }
            first = outbox.isEmpty();
            outbox.add(message);
            unsent += message.length();
            waiting = unsent;
            sendingSince = first ? System.nanoTime() : sendingSince;
        }
        if (first) {
            write(message);
        }
        return waiting;
    }

    /** Whether the network has not taken the message at the head of the queue in this time. */
    public synchronized boolean hasLaggedFor(Duration time) {
        return !outbox.isEmpty() && System.nanoTime() - sendingSince > time.toNanos();
    }

    public synchronized long unsent() {
        return unsent;
    }

    /** All that have come, with the pings and pongs that no listener sees. */
    public long framesReceived() {
        return upgrade == null ? 0 : upgrade.getUpgradeInfo().getMsgsReceived();
    }

    public void ping() {
        try {
            if (session != null && unsent() == 0) {
                session.getAsyncRemote().sendPing(ByteBuffer.allocate(0));
            }
        } catch (IOException | IllegalStateException e) {
            lost(e);
        }
    }

    /** Takes effect after the part that is being received. */
    public void stopReading() {
        requireNonNull(session).suspend();
    }

    public void resumeReading() {
        requireNonNull(session).resume();
    }

    /** Runs the work on one of the server's threads. */
    public void execute(Runnable work) {
        requireNonNull(requireNonNull(upgrade).connection).execute(work);
    }

    /** Closes once all that was queued has gone. */
    public void close(CloseReason.CloseCode code, String reason) {
        CloseReason given = new CloseReason(code, reason);
        synchronized (this) {
            if (closeReason != null) {
                return;
            }
            closeReason = given;
            if (!outbox.isEmpty()) {
                return;
            }
        }
        sendClose(given);
    }

    /** Closes at once, and forgets what was queued. */
    public void drop() {
        CloseReason abnormally = new CloseReason(CloseReason.CloseCodes.CLOSED_ABNORMALLY, "");
        synchronized (this) {
            closeReason = abnormally;
            outbox.clear();
            unsent = 0;
        }
        SocketWrapperBase<?> connection = upgrade == null ? null : upgrade.connection;
        if (connection != null) {
            connection.close();
        }
        // Tomcat lists a session until it has been told of its end.
        if (session != null) {
            session.onClose(abnormally);
        }
        listener.closed();
    }

    private void write(String message) {
        try {
            requireNonNull(session).getAsyncRemote().sendText(message, this::written);
        } catch (IllegalStateException e) {
            lost(e);
        }
    }

    private void written(SendResult result) {
        if (!result.isOK()) {
            lost(result.getException());
            return;
        }
        String next;
        long waiting;
        CloseReason due;
        synchronized (this) {
            String gone = outbox.poll();
            unsent -= gone == null ? 0 : gone.length();
            sendingSince = System.nanoTime();
            next = outbox.peek();
            waiting = unsent;
            due = closeReason;
        }
        if (next != null) {
            write(next);
        } else if (due != null) {
            sendClose(due);
        }
        listener.sent(waiting);
    }

    private void sendClose(CloseReason reason) {
        try {
            if (session != null) {
                session.close(reason);
            }
        } catch (IOException | IllegalStateException e) {
            lost(e);
        }
    }

    private void lost(Throwable cause) {
        LOG.debug("A socket's client has gone", cause);
        drop();
    }

    private ServerEndpointConfig configuration() {
        return ServerEndpointConfig.Builder.create(TextSocket.class, "/")
                .subprotocols(List.of(PROTOCOL))
                .configurator(new ServerEndpointConfig.Configurator() {
                    @Override
                    public <T> T getEndpointInstance(Class<T> type) {
                        return type.cast(TextSocket.this);
                    }

                    /** Compression would cost each socket 300 KB. */
                    @Override
                    public List<Extension> getNegotiatedExtensions(List<Extension> installed, List<Extension> asked) {
                        return List.of();
                    }
                })
                .build();
    }
}
