package dev.rollbook.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Running;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code -Drollbook.events} is the size of the store. */
@Tag("kills")
@DisabledOnOs(OS.WINDOWS)
class MigrationKillIT {
    @Test
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void aMigrationShowsItsProgressAndSurvivesAKillHalfway(@TempDir Path home, @TempDir Path scratch) throws Exception {
        long events = FormatTwoStore.write(home, scratch, Integer.getInteger("rollbook.events", 20_000));
        Path before = Files.copy(Folders.database(home), scratch.resolve("before"));
        File draft = home.resolve("rollbook-draft.mv.db").toFile();
        Pattern step = Pattern.compile("Migrating the store from format 2 to 3: step (\\d+) of (\\d+)");

        try (Running killed = new Running(verify(home))) {
            killed.await("it has copied the file", () -> draft.length() >= Folders.size(home));
            long copied = draft.lastModified();
            killed.await("it has changed the copy", () -> draft.lastModified() > copied + 100);
            killed.kill();
            assertThat(killed.output()).containsPattern(step);
        }
        assertThat(draft).exists();
        assertThat(Files.mismatch(before, Folders.database(home))).isEqualTo(-1);

        Output again = Jar.finish(verify(home), "").succeeded();

        System.out.printf("%,d events in %,d bytes%n%s", events, Files.size(before), again.err());
        assertThat(again.json().get("events").asLong()).isEqualTo(events);
        assertThat(step.matcher(again.err()).results().toList())
                .isNotEmpty()
                .allMatch(line -> Integer.parseInt(line.group(1)) <= Integer.parseInt(line.group(2)));
        assertThat(draft).doesNotExist();
    }

    private static ProcessBuilder verify(Path home) {
        ProcessBuilder process = Jar.in(home).process("verify", "--all", "--json");
        process.command().add(1, "-Xmx256m");
        return process;
    }
}
