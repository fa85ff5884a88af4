package dev.rollbook.doors.shell.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar, beside {@code serve}. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class SecondTerminalIT {

    @Test
    void aServerIsAdministeredFromOtherProcessesAndOneCarriesOnWhenItIsKilled(@TempDir Path home, @TempDir Path cron)
            throws IOException {
        Jar jar = Jar.in(home);
        try (Running serve = new Running(jar.process("serve", "--port", "0", "--json"))) {
            serve.await("it serves", () -> serve.output().contains("\"port\""));
            jar.pipe("player use ash", "add 1,2").succeeded();

            backUpWithoutSpring(jar, cron);
            assertThat(serve.output())
                    .contains("\"port\":"
                            + jar.run("web", "--json").succeeded().json().get("port"));
            cancelWithASignal(jar);
            jar.run("restore", "--file", cron.resolve("nightly.jsonl").toString())
                    .succeeded();

            try (Running second = new Running(jar.process())) {
                second.type("simulate race --games 10000000");
                second.type("add 40,2");
                second.await(
                        "it is storing races",
                        () -> !jar.run("games", "--type", "race", "--json")
                                .json()
                                .isEmpty());
                serve.kill();
                second.await("it carries on", () -> second.output().contains("Result: 42"));

                assertThat(second.output()).containsOnlyOnce("[ERROR]").contains("ended before it answered");
                assertThat(jar.run("games", "--type", "calculator", "--json").json())
                        .hasSize(2);
                jar.run("verify").succeeded();
                second.type("exit");
                assertThat(second.exitCode()).isEqualTo(3);
            }
        }
        assertThat(home.resolve("rollbook.sock")).doesNotExist();
    }

    private static void backUpWithoutSpring(Jar jar, Path directory) throws IOException {
        ProcessBuilder backup = jar.process("backup", "--file", "nightly.jsonl").directory(directory.toFile());
        backup.command().add(1, "-Xlog:class+load:file=classes.txt");

        Output output = Jar.finish(backup, "").succeeded();

        assertThat(output.out()).contains("nightly.jsonl");
        assertThat(Files.readAllLines(directory.resolve("classes.txt")))
                .anyMatch(line -> line.contains("RemoteSession"))
                .noneMatch(line ->
                        line.matches(".* (org.springframework.boot.SpringApplication|ch.qos|org.h2|tools.jackson).*"));
    }

    private static void cancelWithASignal(Jar jar) {
        jar.run("race", "a,b", "9").succeeded();
        try (Running replay = new Running(jar.process("replay", "last", "--delay", "60000"))) {
            replay.await("it shows a round", () -> replay.output().contains("a : "));
            // A process that a build started in the background may have been told to ignore SIGINT.
            replay.signal("TERM");

            assertThat(replay.exitCode()).isEqualTo(130);
            assertThat(replay.output()).contains("[ERROR] Cancelled");
        }
    }
}
