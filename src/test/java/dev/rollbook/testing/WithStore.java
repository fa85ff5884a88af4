package dev.rollbook.testing;

import dev.rollbook.play.commands.Preferences;
import dev.rollbook.record.journal.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty store, a player, and the shell in English. */
public abstract class WithStore {

    @TempDir
    protected Path folder;

    protected TestStore store;
    protected TestShell shell;
    protected Player ash;

    @BeforeEach
    void openStore() {
        store = TestStore.in(folder.resolve("home"));
        shell = TestShell.english(store);
        ash = store.player("ash");
        store.get(Preferences.class).set("player", "ash");
    }

    @AfterEach
    void closeStore() {
        store.close();
    }
}
