package dev.rollbook.doors.web.tomcat;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.coyote.Processor;
import org.apache.coyote.http11.Http11NioProtocol;
import org.apache.coyote.http11.Http11Processor;
import org.apache.tomcat.util.net.AbstractEndpoint.Handler.SocketState;
import org.apache.tomcat.util.net.NioEndpoint;
import org.apache.tomcat.util.net.SocketEvent;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.jspecify.annotations.Nullable;

/** HTTP/1.1 with limits on what a connection can hold before it has sent a request that a filter could refuse. */
public final class BoundedProtocol extends Http11NioProtocol {
    private static final int UNFINISHED_HEADS = 200;
    private static final Duration TIME_FOR_A_HEAD = Duration.ofSeconds(10);

    /** When each began to send its request's headers. The one that has been silent longest comes first. */
    private final Map<SocketWrapperBase<?>, Long> unfinished = new LinkedHashMap<>();

    public BoundedProtocol() {
        super(new RoomMakingEndpoint());
    }

    /** The acceptor and the poller, which Tomcat never starts again. */
    public List<Thread> vitalThreads() {
        String name = getEndpoint().getName();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> List.of(name + "-Acceptor", name + "-Poller").contains(thread.getName()))
                .toList();
    }

    @Override
    protected Processor createProcessor() {
        return new Http11Processor(this, getAdapter()) {
            @Override
            public SocketState service(SocketWrapperBase<?> socket) throws IOException {
                Long began = forget(socket);
                SocketState state = super.service(socket);
                return state == SocketState.LONG && !isAsync() ? awaitRest(socket, began) : state;
            }

            /** Tomcat hands a connection over only for a request that never paused. */
            @Override
            protected SocketState dispatchEndRequest() {
                return isUpgrade() ? SocketState.UPGRADING : super.dispatchEndRequest();
            }
        };
    }

    private @Nullable Long forget(SocketWrapperBase<?> socket) {
        synchronized (unfinished) {
            return unfinished.remove(socket);
        }
    }

    private SocketState awaitRest(SocketWrapperBase<?> socket, @Nullable Long began) {
        long now = System.nanoTime();
        if (began != null && now - began > TIME_FOR_A_HEAD.toNanos()) {
            return SocketState.CLOSED;
        }
        synchronized (unfinished) {
            unfinished.put(socket, began == null ? now : began);
            if (unfinished.size() > UNFINISHED_HEADS) {
                SocketWrapperBase<?> eldest = unfinished.keySet().iterator().next();
                unfinished.remove(eldest);
                drop(eldest);
            }
        }
        return SocketState.LONG;
    }

    private static void drop(SocketWrapperBase<?> socket) {
        socket.processSocket(SocketEvent.ERROR, true);
    }

    /** At its limit Tomcat accepts nobody, so close to it the connections that have been idle longest go. */
    private static final class RoomMakingEndpoint extends NioEndpoint {
        @Override
        protected boolean setSocketOptions(SocketChannel accepted) {
            int margin = getMaxConnections() / 20;
            if (getConnectionCount() > getMaxConnections() - margin) {
                getConnections().stream()
                        .filter(socket -> socket.getCurrentProcessor() == null)
                        .map(socket -> Map.entry(((NioSocketWrapper) socket).getLastRead(), socket))
                        .sorted(Comparator.comparing(Map.Entry::getKey))
                        .limit(margin)
                        .forEach(idle -> drop(idle.getValue()));
            }
            return super.setSocketOptions(accepted);
        }
    }
}
