package dev.rollbook.doors.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Waits;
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
        ProcessBuilder builder = jar.process("serve", "--port", "0", "--json", "--no-link");
        builder.environment().put("ROLLBOOK_ACCESS_LOG", "true");
        builder.environment().put("ROLLBOOK_LOG_LEVEL", "DEBUG");
        Process serve = builder.redirectError(errors.toFile()).start();
        try {
            String started = serve.inputReader().readLine();
            URI url = URI.create(Json.MAPPER.readTree(started).get("url").asString());
            assertThat(url).hasHost("127.0.0.1");
            assertThat(started).doesNotContain("rb_");
            Http stranger = new Http(url);
            stranger.get("/sign-in?token=rb_guessed");
            stranger.as("rb_guessed").get("/api/v1/rb_guessed");
            assertThat(stranger.get("/health").at("/status")).isEqualTo("up");
            Http ash = stranger.as(
                    stranger.post("/api/v1/players", "{'name': 'ash'}").at("/token"));
            long game = ash.post("/api/v1/adventures", null).game();
            ash.post("/api/v1/adventures/" + game + "/attack", null).game();
            Iterator<String> stream =
                    ash.lines("/api/v1/games/" + game + "/stream").iterator();
            assertThat(stream.next()).startsWith("retry:");
            Waits.until("the stream has caught up", () -> stream.next().equals("id: 4"));

            serve.toHandle().destroy();

            assertThat(stream).toIterable().doesNotContain("event: end");
            assertThat(serve.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(serve.exitValue()).isZero();
            assertThat(Files.readString(errors)).doesNotContain("ERROR", "Exception");
        } finally {
            serve.destroyForcibly();
        }

        assertThat(Files.readString(home.resolve("rollbook.log")))
                .containsSubsequence("has started", "Refused a sign-in from 127.0.0.1 at /sign-in", "has stopped")
                .doesNotContain("rb_", "/attack");
        assertThat(Files.readString(home.resolve("access.log")))
                .contains("127.0.0.1 #1 POST /api/v1/adventures/1/attack 200", "GET /api/v1/* 401 auth.bad-token")
                .doesNotContain("rb_");
        var shell = jar.pipe("player use ash", "battle attack", "verify --all");
        assertThat(shell.out()).contains("Turn 2", "Verified: 1 game, 6 events.");
    }
}
