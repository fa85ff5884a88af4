package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Reason;
import dev.rollbook.play.commands.Players;
import dev.rollbook.testing.TestStore;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A locked file cannot be read")
class CrashRecoveryTest {

    @Test
    void aCommitThatLacksABlockIsSetAsideKeptAndReported(@TempDir Path home, @TempDir Path torn) throws Exception {
        byte[] before;
        byte[] after;
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.player("synced");
            before = Files.readAllBytes(home.resolve("rollbook.mv.db"));
            store.get(Store.class).change(tx -> IntStream.range(0, 200).forEach(n -> Players.register(tx, "torn" + n)));
            after = Files.readAllBytes(home.resolve("rollbook.mv.db"));
        }
        byte[] earlier = Arrays.copyOf(before, after.length);
        int[] written = IntStream.iterate(H2Blocks.HEADER_BYTES, at -> at < after.length, at -> at + H2Blocks.BLOCK)
                .filter(at -> !Arrays.equals(earlier, at, at + H2Blocks.BLOCK, after, at, at + H2Blocks.BLOCK))
                .toArray();
        int lost = written[written.length / 2];
        System.arraycopy(earlier, 0, after, 0, H2Blocks.HEADER_BYTES);
        System.arraycopy(earlier, lost, after, lost, H2Blocks.BLOCK);
        Files.write(torn.resolve("rollbook.mv.db"), after);

        List<Reason> notices = new ArrayList<>();
        H2Backend backend = new H2Backend(torn);
        backend.open(notices::add);
        backend.close();

        assertThat(notices).extracting(Reason::code).containsExactly("storage.recovered");
        assertThat(Files.readString(Path.of(notices.get(0).details().get(0)), StandardCharsets.ISO_8859_1))
                .contains("torn");
        try (TestStore store = TestStore.with(TestStore.h2(torn))) {
            assertThat(store.query("SELECT name FROM players"))
                    .extracting(row -> row.get("name"))
                    .containsExactly("synced");
        }
    }
}
