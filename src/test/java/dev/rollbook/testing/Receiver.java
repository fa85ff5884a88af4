package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import com.sun.net.httpserver.HttpServer;
import dev.rollbook.doors.views.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A receiver of webhooks on loopback. It checks each signature with the library of Standard Webhooks. */
public final class Receiver implements AutoCloseable {

    public record Delivery(String path, HttpHeaders headers, String body, int status) {
        public String id() {
            return headers.firstValue("webhook-id").orElseThrow();
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Delivery> tries = new CopyOnWriteArrayList<>();
    private volatile IntSupplier status = () -> 204;
    private String key;

    public Receiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                int answer = status.getAsInt();
                tries.add(new Delivery(
                        exchange.getRequestURI().getPath(),
                        HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true),
                        body,
                        answer));
                exchange.getResponseHeaders().add("Location", "/elsewhere");
                exchange.sendResponseHeaders(answer, -1);
            }
        });
        server.start();
    }

    public Receiver addedBy(TestShell shell, String... options) {
        Output added = shell.run(Stream.concat(Stream.of("webhook", "add", url()), Stream.of(options))
                .toArray(String[]::new));
        assertThat(added.code()).as(added.err()).isZero();
        return signedWith(added.out().strip());
    }

    public Receiver signedWith(String shownKey) {
        key = shownKey;
        return this;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/secret-path";
    }

    public void answer(IntSupplier status) {
        this.status = status;
    }

    public List<Delivery> tries() {
        for (Delivery delivery : tries) {
            try {
                new Webhook(key).verify(delivery.body(), delivery.headers());
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        }
        return List.copyOf(tries);
    }

    public List<Delivery> taken() {
        return tries().stream().filter(delivery -> delivery.status() == 204).toList();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
