package dev.rollbook.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Running;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The quick form of {@link KillIT}. */
@DisabledOnOs(OS.WINDOWS)
class OneKillIT {
    @Test
    void aShellThatIsKilledInMidWriteHasStoredAllThatItShowed(@TempDir Path home) {
        Shown shown = new Shown();
        try (Running shell = new Running(Jar.in(home).process())) {
            shell.type("add 1,2 --json\n".repeat(2000));
            shell.await(
                    "it has answered often",
                    () -> shell.output()
                                    .lines()
                                    .filter(line -> line.startsWith("{"))
                                    .count()
                            > 20);
            shell.kill();
            // The kill may have cut the last line.
            shell.output()
                    .lines()
                    .limit(shell.output().lines().count() - 1)
                    .filter(line -> line.startsWith("{"))
                    .map(Json.MAPPER::readTree)
                    .forEach(game -> shown.add(
                            game.get("game").asLong(), game.get("receipt").asString()));
        }

        assertThat(shown.count()).isBetween(20, 1998);
        try (TestStore store = Folders.openUntidily(home)) {
            shown.assertAllIn(store);
            assertThat(store.verifyAll().flaws()).isEmpty();
        }
    }
}
