package dev.rollbook.doors.h2console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.testing.Jar;
import java.io.BufferedReader;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ConsoleIT {

    @Test
    @Timeout(120)
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM")
    void outlastsItsInputAndStopsCleanly(@TempDir Path home, @TempDir Path user) throws Exception {
        ProcessBuilder builder = Jar.in(home).process();
        builder.command().addAll(1, List.of("-Duser.home=" + user, "-Djava.io.tmpdir=" + user));
        Process process = builder.start();
        try {
            try (Writer in = process.outputWriter(UTF_8)) {
                in.write("h2-console --json\nadd 1,2\n");
            }
            BufferedReader out = process.inputReader(UTF_8);
            URI link =
                    URI.create(Json.MAPPER.readTree(out.readLine()).get("url").asString());
            assertThat(out.readLine()).isEqualTo("Result: 3");
            assertThat(process.errorReader(UTF_8).lines().anyMatch(line -> line.contains("Ctrl-C")))
                    .isTrue();
            assertThat(new ConsoleVisit(link).rows("SELECT headline FROM game_summaries"))
                    .containsExactly("3");

            process.toHandle().destroy();
            assertThat(process.waitFor()).isZero();
            assertThat(home.resolve("rollbook.log")).content().doesNotContain("ERROR", "WARN");
            assertThat(user).isEmptyDirectory();
        } finally {
            process.destroyForcibly();
        }
    }
}
