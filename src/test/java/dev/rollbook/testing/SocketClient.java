package dev.rollbook.testing;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.views.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A client of {@code /api/v1/socket}. Single quotes in a message stand for double ones. */
public final class SocketClient implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final StringBuilder parts = new StringBuilder();
    private final CompletableFuture<String> closed = new CompletableFuture<>();
    private final AtomicInteger ids = new AtomicInteger();
    private final boolean reads;
    private final WebSocket socket;

    /** What came while {@link #ask} waited for something else. */
    private final List<JsonNode> passedOver = new ArrayList<>();

    private SocketClient(Http client, boolean reads, String... pageKeys) {
        this.reads = reads;
        WebSocket.Builder builder = CLIENT.newWebSocketBuilder().subprotocols("rollbook", pageKeys);
        client.headers().forEach(builder::header);
        socket = builder.buildAsync(URI.create("ws://" + client.server().getAuthority() + "/api/v1/socket"), this)
                .join();
    }

    public static SocketClient of(Http client, String... pageKeys) {
        return new SocketClient(client, true, pageKeys);
    }

    /** It takes nothing from the network, and so answers no ping. */
    public static SocketClient deaf(Http client) {
        return new SocketClient(client, false);
    }

    /** The status with which a handshake is answered. */
    public static int handshake(Http client) {
        try {
            of(client).close();
            return 101;
        } catch (CompletionException e) {
            return ((WebSocketHandshakeException) e.getCause()).getResponse().statusCode();
        }
    }

    public WebSocket raw() {
        return socket;
    }

    public SocketClient send(String message) {
        socket.sendText(message.replace('\'', '"'), true).join();
        return this;
    }

    /** Sends these fields under a new id, and gives the answer. */
    public JsonNode ask(String fields, Object... values) {
        int id = ids.incrementAndGet();
        send("{'id':" + id + (fields.isEmpty() ? "" : ",") + fields.formatted(values) + "}");
        return next(message -> message.path("id").asInt(0) == id);
    }

    /** The next message that has this field. */
    public JsonNode next(String field) {
        return next(message -> message.has(field));
    }

    /** All that has come by now and was not asked for. */
    public List<JsonNode> rest() {
        inbox.forEach(text -> passedOver.add(Json.MAPPER.readTree(inbox.remove())));
        return passedOver;
    }

    /** The code and the reason with which the server closed it. */
    public String closing() {
        return closed.orTimeout(50, TimeUnit.SECONDS).join();
    }

    /** The status and the code of a message's problem, such as {@code 404 game.unknown}. */
    public static String problem(JsonNode message) {
        return message.requiredAt("/problem/status") + " "
                + message.requiredAt("/problem/code").asString();
    }

    @Override
    public void onOpen(WebSocket opened) {
        if (reads) {
            opened.request(Long.MAX_VALUE);
        }
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        parts.append(part);
        if (last) {
            inbox.add(parts.toString());
            parts.setLength(0);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete((code + " " + reason).strip());
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable cause) {
        closed.complete("1006");
    }

    @Override
    public void close() {
        socket.abort();
    }

    private JsonNode next(Predicate<JsonNode> wanted) {
        for (int i = 0; ; i++) {
            if (i == passedOver.size()) {
                passedOver.add(Json.MAPPER.readTree(take()));
            }
            if (wanted.test(passedOver.get(i))) {
                return passedOver.remove(i);
            }
        }
    }

    private String take() {
        try {
            return requireNonNull(
                    inbox.poll(30, TimeUnit.SECONDS),
                    () -> "Nothing came after " + passedOver + "; " + closed.getNow("open"));
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
