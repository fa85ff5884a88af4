package dev.rollbook.crash;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.testing.Unpacked;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the harness can fail. It runs first, and sets the store of {@link KillIT} ageing. */
@Tag("kills")
@DisabledOnOs(OS.WINDOWS)
@Order(0)
class KillHarnessIT {

    @BeforeAll
    static void startAgeing() {
        PlayedStore.old();
    }

    @Test
    void itCatchesTheDefaultWriteDelayOfH2(@TempDir Path home, @TempDir Path scratch) {
        PlayedStore young = PlayedStore.writtenFor(Duration.ZERO, 1, home);
        KillHarness harness = new KillHarness(
                (settings, arguments) -> Unpacked.jar().process(DelayedWrites.class, settings, arguments),
                young,
                scratch,
                1);

        // A kill can come just after the background thread has written, so it gets more than one try.
        assertThatThrownBy(() -> IntStream.range(0, 10).forEach(attempt -> harness.kill(KillHarness.Work.PLAY)))
                .hasMessageContaining("shown and then lost");
    }
}
