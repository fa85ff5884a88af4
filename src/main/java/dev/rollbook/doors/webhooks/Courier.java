package dev.rollbook.doors.webhooks;

import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Webhook;
import dev.rollbook.members.Webhooks;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Makes one try at one receiver, signed as Standard Webhooks says, and notes how it went. */
@Component
final class Courier {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final Webhooks webhooks;
    private final Environment environment;
    private final SingletonSupplier<HttpClient> client = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build());

    Courier(Webhooks webhooks, Environment environment) {
        this.webhooks = webhooks;
        this.environment = environment;
    }

    /** Refuses with the cause, unless the receiver has taken it. */
    void deliver(Webhook hook, UUID id, String event, Instant time, News news) {
        String site = environment.getProperty("ROLLBOOK_PUBLIC_URL", "").strip().replaceFirst("/$", "");
        String url = site.isEmpty() || news.path() == null ? null : site + news.path();
        String failure = post(hook, "msg_" + id, Bodies.of(hook.format(), event, time, news, url));
        webhooks.note(hook, failure);
        if (failure != null) {
            throw new Rejection("webhook.failed", hook.id(), failure);
        }
    }

    /** Null for a success. A failure never quotes the address, which may be a secret. */
    private @Nullable String post(Webhook hook, String id, String body) {
        // The receiver compares this with its own clock.
        String now = Long.toString(Instant.now().getEpochSecond());
        HttpRequest request = HttpRequest.newBuilder(hook.url())
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .header("webhook-id", id)
                .header("webhook-timestamp", now)
                .header("webhook-signature", hook.sign(id + "." + now + "." + body))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        try {
            HttpResponse<InputStream> answer = client.obtain().send(request, HttpResponse.BodyHandlers.ofInputStream());
            // Its body is not read, as it might never end.
            answer.body().close();
            return answer.statusCode() / 100 == 2 ? null : "HTTP " + answer.statusCode();
        } catch (IOException e) {
            return e.getClass().getSimpleName();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return e.getClass().getSimpleName();
        }
    }
}
