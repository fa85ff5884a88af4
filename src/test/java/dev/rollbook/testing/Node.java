package dev.rollbook.testing;

import dev.rollbook.doors.views.Json;
import java.net.URI;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A {@code serve} process on a free port of loopback, with no limit on requests. */
public final class Node implements AutoCloseable {

    private final Running process;

    public Node(Function<String[], ProcessBuilder> product) {
        ProcessBuilder builder = product.apply(new String[] {"serve", "--port", "0", "--json"});
        builder.environment().put("ROLLBOOK_RATE_LIMIT", "0");
        builder.environment().put("ROLLBOOK_REGISTRATION_LIMIT", "0");
        process = new Running(builder);
    }

    /** Waits until it listens. */
    public Http http() {
        return new Http(URI.create(announcement().get("url").asString()));
    }

    /** The path of the operator's sign-in link. */
    public String signInPath() {
        URI link = URI.create(announcement().get("link").asString());
        return link.getRawPath() + "?" + link.getRawQuery();
    }

    public Running process() {
        return process;
    }

    @Override
    public void close() {
        process.kill();
    }

    private JsonNode announcement() {
        process.await("it prints its link", () -> announced().isPresent());
        return Json.MAPPER.readTree(announced().orElseThrow());
    }

    private Optional<String> announced() {
        return process.output()
                .lines()
                .filter(line -> line.startsWith("{\"url\""))
                .findFirst();
    }
}
