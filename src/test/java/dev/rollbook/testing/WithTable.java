package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.matches.Timekeeper;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a store whose clock stands still, two players and the shell. Every game has to verify at its end. */
public abstract class WithTable {

    @TempDir
    protected Path home;

    protected TestStore store;
    protected Tabletop table;
    protected TestClock clock;
    protected TestShell shell;
    protected Player ash;
    protected Player misty;

    @BeforeEach
    void openStore() {
        open(TestStore.settingsFor(home));
        ash = store.player("ash");
        misty = store.player("misty");
    }

    @AfterEach
    void closeStore() {
        try (TestStore closing = store) {
            assertThat(closing.verifyAll().flaws()).isEmpty();
        }
    }

    protected void restart() {
        Instant now = clock.instant();
        store.close();
        open(store.settings());
        clock.pass(Duration.between(clock.instant(), now));
    }

    /** Lets the time pass with a timekeeper running. */
    protected void run(Duration time) {
        store.get(Timekeeper.class).tick();
        for (long passed = 0; passed < time.toSeconds(); passed += 2) {
            clock.pass(Duration.ofSeconds(2));
            store.get(Timekeeper.class).tick();
        }
    }

    private void open(Settings settings) {
        store = new TestStore(settings, settings.backend(), TestClock.class);
        table = new Tabletop(store);
        clock = store.get(TestClock.class);
        shell = TestShell.english(store);
    }
}
