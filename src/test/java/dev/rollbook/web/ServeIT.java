package dev.rollbook.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.views.Json;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
    @Test
    @Timeout(120)
    @DisabledOnOs(OS.WINDOWS)
    void sigtermEndsOpenStreamsAndLeavesTheGameForTheShell(@TempDir Path home) throws Exception {
        Jar jar = Jar.in(home);
        Path errors = home.resolve("stderr");
        Process serve = jar.process("serve", "--port", "0", "--json")
                .redirectError(errors.toFile())
                .start();
        try {
            String started = serve.inputReader().readLine();
            URI url = URI.create(Json.MAPPER.readTree(started).get("url").asString());
            assertThat(url).hasHost("127.0.0.1");
            Http stranger = new Http(url);
            assertThat(stranger.get("/health").at("/status")).isEqualTo("up");
            Http ash = stranger.as(
                    stranger.post("/api/v1/players", "{'name': 'ash'}").at("/token"));
            long game = ash.post("/api/v1/adventures", null).game();
            ash.post("/api/v1/adventures/" + game + "/attack", null).game();
            Iterator<String> stream =
                    ash.lines("/api/v1/games/" + game + "/stream").iterator();
            assertThat(stream.next()).startsWith("retry:");

            serve.toHandle().destroy();

            assertThat(stream).toIterable().contains("id: 4").doesNotContain("event: end");
            assertThat(serve.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(serve.exitValue()).isZero();
            assertThat(Files.readString(errors)).doesNotContain("ERROR", "Exception");
        } finally {
            serve.destroyForcibly();
        }

        var shell = jar.pipe("player use ash", "battle attack", "verify --all");
        assertThat(shell.out()).contains("Turn 2", "Verified: 1 game, 6 events.");
    }
}
