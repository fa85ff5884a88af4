package dev.rollbook.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** A headless Firefox. It speaks WebDriver BiDi itself, so it needs no driver, of which Debian has none. */
public final class Firefox implements AutoCloseable, WebSocket.Listener {
    private static final String LISTENING = "WebDriver BiDi listening on ";
    private static final String NO_NETWORK = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            """;

    private final Process process;
    private final StringBuilder message = new StringBuilder();
    private volatile CompletableFuture<JsonNode> answer = new CompletableFuture<>();
    private WebSocket socket;
    private String tab;

    public Firefox(Path profile) throws IOException {
        Files.writeString(Files.createDirectories(profile).resolve("user.js"), NO_NETWORK);
        ProcessBuilder builder = new ProcessBuilder(
                "firefox-esr",
                "--headless",
                "--no-remote",
                "--profile",
                profile.toString(),
                "--remote-debugging-port",
                "0");
        builder.environment().put("HOME", profile.toString());
        process = builder.redirectErrorStream(true).start();
    }

    public void open(URI page) {
        String address = CompletableFuture.supplyAsync(() -> process.inputReader(UTF_8)
                        .lines()
                        .filter(line -> line.startsWith(LISTENING))
                        .findFirst()
                        .orElseThrow())
                .orTimeout(2, TimeUnit.MINUTES)
                .join()
                .substring(LISTENING.length());
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address + "/session"), this)
                .join();
        call("session.new", Map.of("capabilities", Map.of()));
        tab = call("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asString();
        call("browsingContext.navigate", Map.of("context", tab, "url", page.toString(), "wait", "complete"));
    }

    /** Waits for an element, and gives its text. */
    public String text(String css) {
        return evaluate(awaiting(css) + ".then((found) => found.textContent)")
                .get("value")
                .asString();
    }

    public void choose(String css, Path... files) {
        Map<String, String> input =
                Map.of("sharedId", evaluate(awaiting(css)).get("sharedId").asString());
        List<String> paths = List.of(files).stream().map(Path::toString).toList();
        call("input.setFiles", Map.of("context", tab, "element", input, "files", paths));
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            answer.complete(Json.MAPPER.readTree(message.toString()));
            message.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }

    private static String awaiting(String css) {
        return "new Promise(function look(done) { const found = document.querySelector(%s); found ? done(found) : setTimeout(look, 40, done); })"
                .formatted(Json.MAPPER.writeValueAsString(css));
    }

    private JsonNode evaluate(String script) {
        return call(
                        "script.evaluate",
                        Map.of("expression", script, "target", Map.of("context", tab), "awaitPromise", true))
                .required("result");
    }

    private JsonNode call(String method, Map<String, ?> parameters) {
        answer = new CompletableFuture<>();
        socket.sendText(Json.MAPPER.writeValueAsString(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        JsonNode reply = answer.orTimeout(2, TimeUnit.MINUTES).join();
        assertThat(reply.get("type").asString()).as(reply.toString()).isEqualTo("success");
        return reply.get("result");
    }
}
