package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Players;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The free space is the test's to say. {@code ProcessFaultsIT} has writes that really fail. */
class FullDiskTest {
    @TempDir
    Path home;

    private final AtomicLong free = new AtomicLong(1L << 40);
    private TestStore store;
    private Player ash;

    @BeforeEach
    void open() {
        store = new TestStore(TestStore.h2(home), new H2Backend(home, H2Backend.SETTINGS, free::get));
        ash = store.player("ash");
        store.add(ash, "1");
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void movesStopFirstThenOtherWritesAndReadsAndBackupsNever(@TempDir Path otherDisk) {
        assertThat(home.resolve("rollbook.spare")).isNotEmptyFile();
        free.set(30 << 20);
        assertFull(() -> store.add(ash, "2"));
        assertFull(store.get(Store.class)::checkReady);
        store.player("misty");

        free.set(0);
        assertFull(() -> store.player("brock"));
        assertThat(store.query("SELECT * FROM game_summaries")).hasSize(1);
        store.get(Backups.class).backUp(otherDisk.resolve("backup.jsonl"), false, Meter.SILENT);

        free.set(1L << 40);
        store.get(Store.class).checkReady();
        assertThat(store.add(ash, "2").number()).isEqualTo(2);

        assertThatThrownBy(() -> store.get(Store.class).writeInBulk(tx -> {
                    Players.register(tx, "brock");
                    free.set(0);
                    return Players.register(tx, "gary");
                }))
                .hasMessageContaining("storage.full");
        assertThat(store.count("players")).isEqualTo(2);

        store.close();
        assertThat(home.resolve("rollbook.spare"))
                .as("Given up for the last writes")
                .doesNotExist();
    }

    private static void assertFull(Runnable write) {
        assertThatThrownBy(write::run).isInstanceOf(StorageFailure.class).hasMessageContaining("storage.full");
    }
}
