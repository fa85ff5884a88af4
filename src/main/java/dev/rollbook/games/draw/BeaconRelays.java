package dev.rollbook.games.draw;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.rules.Quicknet;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.JsonNode;

/**
 * Asks drand's relays, all at once. No relay is trusted: an answer counts only if it is quicknet's signature, so one
 * that is down, slow, lying or huge is just one that did not help.
 */
@Component
public final class BeaconRelays {

    public static final String VARIABLE = "ROLLBOOK_BEACON_URLS";

    /** For a question that a person waits on. */
    static final Duration SHORT_TIMEOUT = Duration.ofSeconds(3);

    private static final Logger LOG = LoggerFactory.getLogger(BeaconRelays.class);
    private static final String PUBLIC_RELAYS =
            "https://api.drand.sh,https://api2.drand.sh,https://api3.drand.sh,https://drand.cloudflare.com";
    private static final int MAX_BYTES = 8 << 10;

    private final Environment environment;
    private final SingletonSupplier<HttpClient> client = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(Duration.ofSeconds(10))
            .build());

    BeaconRelays(Environment environment) {
        this.environment = environment;
    }

    public boolean anyAnswers() {
        return first("info", SHORT_TIMEOUT, JsonNode::isObject).isPresent();
    }

    /** What to tell the organiser of a new draw, if it would wait for a relay and none answers. */
    public @Nullable String warningFor(NewDraw wanted, Words words) {
        return wanted.numbers() != null || anyAnswers() ? null : words.text("draw.no-relay");
    }

    /** The round's signature, if a relay gives it in time. */
    Optional<String> signatureOf(long round, Duration timeout) {
        return first("public/" + round, timeout, answer -> Quicknet.signed(round, signatureIn(answer)))
                .map(BeaconRelays::signatureIn);
    }

    private static String signatureIn(JsonNode answer) {
        return answer.path("signature").stringValue("").toLowerCase(Locale.ROOT);
    }

    private Optional<JsonNode> first(String path, Duration timeout, Predicate<JsonNode> isGood) {
        BlockingQueue<JsonNode> answers = new LinkedBlockingQueue<>();
        List<Future<?>> calls = addresses().stream()
                .<Future<?>>map(relay -> ask(URI.create(relay + "/" + Quicknet.CHAIN + "/" + path), answers))
                .toList();
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            for (int heard = 0; heard < calls.size(); heard++) {
                JsonNode answer = answers.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (answer == null || isGood.test(answer)) {
                    return Optional.ofNullable(answer);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            calls.forEach(call -> call.cancel(true));
        }
        return Optional.empty();
    }

    /** Adds one answer in any case, which is a missing node if the relay fails. Cancelling it ends the request. */
    private Future<?> ask(URI address, BlockingQueue<JsonNode> answers) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        return client.obtain()
                .sendAsync(
                        HttpRequest.newBuilder(address).build(),
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> chunk.ifPresent(bytes -> {
                            if (body.size() + bytes.length > MAX_BYTES) {
                                throw new IllegalStateException("The answer is far longer than any round");
                            }
                            body.writeBytes(bytes);
                        })))
                .thenApply(response -> response.statusCode() == 200
                        ? Json.MAPPER.readTree(body.toByteArray())
                        : Json.MAPPER.missingNode())
                .exceptionally(failure -> {
                    LOG.debug("No answer from {}", address, failure);
                    return Json.MAPPER.missingNode();
                })
                .thenAccept(answers::add);
    }

    private List<String> addresses() {
        String given = Characters.strip(environment.getProperty(VARIABLE, ""));
        return given.equalsIgnoreCase("none")
                ? List.of()
                : Stream.of((given.isEmpty() ? PUBLIC_RELAYS : given).split("[,\\s]+"))
                        .filter(address -> !address.isEmpty())
                        .map(BeaconRelays::checked)
                        .toList();
    }

    /** drand's own pages give a relay's address with the chain's hash at its end. */
    private static String checked(String address) {
        try {
            HttpRequest.newBuilder(URI.create(address));
            return address.replaceFirst("(/" + Quicknet.CHAIN + ")?/*$", "");
        } catch (IllegalArgumentException e) {
            throw new Rejection("draw.bad-relay", VARIABLE, Characters.excerpt(address));
        }
    }
}
