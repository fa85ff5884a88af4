package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** The network between a browser and a server on loopback. It can spoil the answers to chosen requests. */
public final class Relay implements AutoCloseable {
    /** What becomes of an answer. The server has done the work in each case. */
    public enum Fault {
        /** The connection ends in the middle of it, where a browser would not send the request again by itself. */
        DROP,
        /** A proxy's 502 comes in its place. */
        FAIL,
        /** It never comes. */
        HANG
    }

    /** A page's move: the first byte of a socket's text frame, whose words are masked, or else a request. */
    public static final String A_MOVE = "[\\x81\\xc1]|POST \\S+/moves ";

    private static final String HALF = "HTTP/1.1 200 \r\nContent-Length: 9\r\n\r\n{";
    private static final String BAD_GATEWAY = "HTTP/1.1 502 \r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Map<Pattern, Fault> faults = new ConcurrentHashMap<>();
    private final AtomicInteger spoiled = new AtomicInteger();
    private final ServerSocket door;
    private volatile int serverPort;

    public Relay(int serverPort) {
        this.serverPort = serverPort;
        try {
            door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.execute(this::accept);
    }

    public int port() {
        return door.getLocalPort();
    }

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    /** For a server that has started again. */
    public void leadTo(int port) {
        serverPort = port;
    }

    /** Until {@link #mend}, for the requests whose first line starts like the pattern, such as {@code POST /session}. */
    public void spoil(String request, Fault fault) {
        spoiled.set(0);
        faults.put(Pattern.compile(request), fault);
    }

    /** The number of answers that the latest fault has met. */
    public int spoiled() {
        return spoiled.get();
    }

    public void mend() {
        faults.clear();
    }

    private void accept() {
        try {
            while (true) {
                Socket browser = door.accept();
                sockets.add(browser);
                threads.execute(() -> serve(browser));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void serve(Socket browser) {
        AtomicReference<Fault> due = new AtomicReference<>();
        try (browser;
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            threads.execute(() -> passRequests(browser, server, due));
            byte[] bytes = new byte[16_384];
            for (int count; (count = server.getInputStream().read(bytes)) > 0; ) {
                Fault fault = due.get();
                if (fault != null) {
                    spoiled.incrementAndGet();
                    spoil(browser, server, fault);
                    return;
                }
                browser.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException gone) {
            // One side has hung up, and closing tells the other.
        } finally {
            sockets.remove(browser);
        }
    }

    private static void spoil(Socket browser, Socket server, Fault fault) throws IOException {
        if (fault == Fault.HANG) {
            server.getInputStream().readAllBytes();
        } else {
            browser.getOutputStream().write((fault == Fault.DROP ? HALF : BAD_GATEWAY).getBytes(ISO_8859_1));
        }
    }

    private void passRequests(Socket browser, Socket server, AtomicReference<Fault> due) {
        try (server) {
            byte[] bytes = new byte[16_384];
            for (int count; (count = browser.getInputStream().read(bytes)) > 0; ) {
                String text = new String(bytes, 0, count, ISO_8859_1);
                faults.forEach((request, fault) -> {
                    if (request.matcher(text).lookingAt()) {
                        due.set(fault);
                    }
                });
                server.getOutputStream().write(bytes, 0, count);
            }
        } catch (IOException gone) {
            // One side has hung up, and closing tells the other.
        }
    }

    @Override
    public void close() throws IOException {
        door.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
