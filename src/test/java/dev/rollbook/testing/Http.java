package dev.rollbook.testing;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** An HTTP client for one server, which sends the same headers with every request. */
public record Http(URI server, Map<String, String> headers) {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Answer(int status, java.net.http.HttpHeaders headers, String body) {
        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }

        /** The value at a JSON pointer, as text. */
        public String at(String pointer) {
            return json().requiredAt(pointer).asString();
        }

        public String header(String name) {
            return String.join("\n", headers.allValues(name));
        }

        /** The status and the code of a problem, such as {@code 404 game.unknown}. */
        public String problem() {
            assertThat(header("Content-Type")).as(body).startsWith("application/problem+json");
            return status + " " + at("/code");
        }

        public long game() {
            assertThat(status).as(body).isBetween(200, 201);
            return json().required("game").asLong();
        }
    }

    public Http(URI server) {
        this(server, Map.of());
    }

    public Http with(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Http(server, more);
    }

    public Http as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    public Answer get(String path) {
        return send("GET", path, null);
    }

    public Answer post(String path, String json) {
        return send("POST", path, json);
    }

    /** Single quotes in the body stand for double ones. A null body is none. */
    public Answer send(String method, String path, String json) {
        return exchange(
                method, path, json == null ? null : HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')));
    }

    public Answer exchange(String method, String path, HttpRequest.BodyPublisher body) {
        HttpResponse<String> response = CLIENT.sendAsync(
                        request(method, path, body), HttpResponse.BodyHandlers.ofString())
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
        return new Answer(response.statusCode(), response.headers(), response.body());
    }

    /** The lines of an answer, as they arrive. */
    public Stream<String> lines(String path) {
        return CLIENT.sendAsync(request("GET", path, null), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body();
    }

    private HttpRequest request(String method, String path, HttpRequest.BodyPublisher body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server + path))
                .method(method, requireNonNullElse(body, HttpRequest.BodyPublishers.noBody()));
        if (body != null) {
            request.header("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        return request.build();
    }
}
