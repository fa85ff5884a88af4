package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A bare connection to a server on loopback, for what an HTTP client will not do. */
public final class Wire implements AutoCloseable {
    private final Socket socket = new Socket();
    private final InputStream in;

    public Wire(int port) {
        try {
            socket.setReceiveBufferSize(4096);
            socket.setSoTimeout(60_000);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            in = new BufferedInputStream(socket.getInputStream(), 512);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends the request line and the headers, with this client's own among them. */
    public static Wire asking(Http client, String request, String... headers) {
        StringBuilder head = new StringBuilder(request + " HTTP/1.1\r\nHost: localhost\r\n");
        client.headers().forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
        for (String header : headers) {
            head.append(header).append("\r\n");
        }
        return new Wire(client.server().getPort()).send(head + "\r\n");
    }

    /** Sends the handshake of the socket. */
    public static Wire upgrading(Http client) {
        return asking(
                client,
                "GET /api/v1/socket",
                "Connection: Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==");
    }

    /** Sends a WebSocket frame of up to 125 ASCII characters, and tells whether the server stayed to take it. */
    public boolean sendFrame(int opcode, String text) {
        ByteBuffer frame = ByteBuffer.allocate(6 + text.length());
        // The last frame of its message, under a mask of zeros.
        frame.put((byte) (0x80 | opcode))
                .put((byte) (0x80 | text.length()))
                .putInt(0)
                .put(text.getBytes(UTF_8));
        return delivers(frame.array());
    }

    /** Sends the first frame of a WebSocket message, of 126 to 65,535 ASCII characters. */
    public void sendUnfinished(String text) {
        ByteBuffer frame = ByteBuffer.allocate(8 + text.length());
        frame.put((byte) 1)
                .put((byte) (0x80 | 126))
                .putShort((short) text.length())
                .putInt(0)
                .put(text.getBytes(UTF_8));
        delivers(frame.array());
    }

    /** Sends nothing if the server has hung up. */
    public Wire send(String text) {
        delivers(text);
        return this;
    }

    /** Sends the text, and tells whether the server stayed to take it. */
    public boolean delivers(String text) {
        return delivers(text.getBytes(UTF_8));
    }

    private boolean delivers(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
            return true;
        } catch (SocketException hungUp) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What arrives up to and with the given text, or until the server hangs up. */
    public String readUpTo(String end) {
        ByteArrayOutputStream read = new ByteArrayOutputStream();
        StringBuilder tail = new StringBuilder();
        for (int next = read(); next >= 0; next = read()) {
            read.write(next);
            tail.append((char) next).delete(0, Math.max(0, tail.length() - end.length()));
            if (end.contentEquals(tail)) {
                break;
            }
        }
        return read.toString(UTF_8);
    }

    public String readToTheEnd() {
        return readUpTo("\uffff");
    }

    /** The status of the next answer and, if it is an error, its code. It is "closed" if there is none. */
    public String outcome() {
        String head = readUpTo("\r\n\r\n");
        if (head.isEmpty()) {
            return "closed";
        }
        String status = head.substring(9, 12);
        Matcher code =
                Pattern.compile("\"code\":\"([^\"]+)").matcher(head.contains("problem+json") ? readUpTo("\"}") : "");
        return code.find() ? status + " " + code.group(1) : status;
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int read() {
        try {
            return in.read();
        } catch (SocketException hungUp) {
            return -1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
