package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.rollbook.doors.views.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.core.env.MapPropertySource;
import tools.jackson.databind.JsonNode;

/**
 * A relay of drand on loopback, with the real rounds of the case file. It gives a round once its clock has reached that
 * round's time. No test contacts a real relay: {@link TestStore} and {@link Jar} name none unless they are given this.
 */
public final class BeaconRelay implements AutoCloseable {

    public static final String VARIABLE = "ROLLBOOK_BEACON_URLS";
    public static final JsonNode QUICKNET =
            Json.MAPPER.readTree(BeaconRelay.class.getResourceAsStream("/cases/drand-quicknet.json"));

    /** A round of the case file. */
    public static final long ROUND = 31_089_008;

    @FunctionalInterface
    public interface Answerer {
        void answer(HttpExchange exchange) throws IOException, InterruptedException;
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger requests = new AtomicInteger();
    private final Clock clock;
    private volatile Answerer answerer = this::honestly;

    public BeaconRelay(Clock clock) {
        this.clock = clock;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            try (exchange) {
                answerer.answer(exchange);
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
        server.start();
    }

    public static Instant timeOf(long round) {
        return Instant.ofEpochSecond(QUICKNET.get("genesisTime").asLong()
                + (round - 1) * QUICKNET.get("periodSeconds").asLong());
    }

    public static String signatureOf(long round) {
        return find(round).orElseThrow().get("signature").asString();
    }

    /** Has the store, and the shells and servers on it, ask these relays and no others. */
    public static void use(TestStore store, String urls) {
        store.context()
                .getEnvironment()
                .getPropertySources()
                .addFirst(new MapPropertySource("relays", Map.of(VARIABLE, urls)));
    }

    public static void send(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    public BeaconRelay serving(TestStore store) {
        use(store, url());
        return this;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public int requests() {
        return requests.get();
    }

    /** Until {@link #mend}. */
    public void misbehave(Answerer how) {
        answerer = how;
    }

    public void goDown() {
        misbehave(exchange -> send(exchange, 503, ""));
    }

    public void mend() {
        answerer = this::honestly;
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void honestly(HttpExchange exchange) throws IOException {
        String chain = QUICKNET.get("chainHash").asString();
        String path = exchange.getRequestURI().getPath();
        if (path.equals("/" + chain + "/info")) {
            send(exchange, 200, "{\"hash\":\"" + chain + "\"}");
            return;
        }
        Optional<JsonNode> round = Optional.of(path.replace("/" + chain + "/public/", ""))
                .filter(number -> number.matches("[0-9]+"))
                .map(Long::parseLong)
                .filter(number -> !timeOf(number).isAfter(clock.instant()))
                .flatMap(BeaconRelay::find);
        send(
                exchange,
                round.isPresent() ? 200 : 404,
                round.map(JsonNode::toString).orElse(""));
    }

    private static Optional<JsonNode> find(long round) {
        return QUICKNET.get("rounds")
                .valueStream()
                .filter(known -> known.get("round").asLong() == round)
                .findFirst();
    }
}
