package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.ConnectionCallback;

/** H2 writes its file at every rollback, even a reader's. Beside a write, that can put half of the write on disk. */
class ReadersTest {

    /** Longer than the pool trusts a connection without checking it. */
    private static final long IDLE_MILLIS = 600;

    @Test
    void noReaderWritesTheFileBesideAnUnfinishedWrite(@TempDir Path home) {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            long game = store.add(store.player("ash"), "1").number();
            Map<String, Runnable> readers = Map.of(
                    "a read", () -> store.get(Games.class).load(game),
                    "a refused read",
                            () -> assertThatThrownBy(
                                            () -> store.get(Games.class).load(game + 1))
                                    .isInstanceOf(Rejection.class),
                    "a read on a new connection",
                            () -> store.get(Store.class)
                                    .read(tx -> store.get(Games.class).load(game)),
                    "a read on an idle connection",
                            () -> {
                                Waits.pause(IDLE_MILLIS);
                                store.get(Games.class).load(game);
                            });

            readers.forEach((name, reader) -> store.get(Store.class).change(tx -> {
                tx.sql().update("UPDATE game_summaries SET headline = ?", name);
                MVStore file = tx.sql().execute((ConnectionCallback<MVStore>) H2File::storeBehind);
                long version = file.getCurrentVersion();

                CompletableFuture.runAsync(reader).join();

                assertThat(file.getCurrentVersion())
                        .as("The file's version after " + name)
                        .isEqualTo(version);
            }));
        }
    }
}
