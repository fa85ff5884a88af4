package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.ForwardingBackend;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The H2 file stays small while the store is open. */
class FileSizeTest {
    private static final long MEGABYTE = 1 << 20;

    @TempDir
    Path home;

    @Test
    void eachCommitReusesTheSpaceOfEarlierOnes() {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Player ash = store.player("ash");

            IntStream.range(0, 300).forEach(game -> store.add(ash, "1"));

            assertThat(size()).isLessThan(4 * MEGABYTE);
        }
    }

    @Test
    @Tag("slow")
    void whatALongReadKeptIsGivenBackWhenIdle() {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Player ash = store.player("ash");
            store.get(Store.class).scan(tx -> {
                long games = Journal.latestNumber(tx);
                IntStream.range(0, 700).forEach(game -> store.add(ash, "1"));
                return games;
            });
            assertThat(size()).isGreaterThan(12 * MEGABYTE);

            Waits.until("the file shrinks", () -> size() < 3 * MEGABYTE);

            assertThat(store.verifyAll()).returns(700L, Report::games).returns(true, Report::passed);
        }
    }

    @Test
    void shrinkingGivesWayOncePlayGoesOn() {
        Settings settings = TestStore.h2(home);
        AtomicInteger steps = new AtomicInteger();
        Backend endless = new ForwardingBackend(settings.backend()) {
            @Override
            public boolean shrink() {
                Waits.pause(20);
                return steps.incrementAndGet() < 1000;
            }
        };
        try (TestStore store = new TestStore(settings, endless)) {
            Player ash = store.player("ash");
            store.add(ash, "1");
            int opening = steps.get();
            Waits.until("it is shrinking", () -> steps.get() > opening);
            int before = steps.get();

            for (int game = 0; game < 100; game++) {
                store.add(ash, "1");
            }

            assertThat(steps.get() - before).isLessThan(50);
        }
    }

    private long size() {
        return home.resolve("rollbook.mv.db").toFile().length();
    }
}
