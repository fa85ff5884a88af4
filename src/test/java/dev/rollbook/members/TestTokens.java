package dev.rollbook.members;

import dev.rollbook.play.commands.Players;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.TestStore;

/** Signs people in, whatever the rule for registration. */
public final class TestTokens {

    private TestTokens() {}

    /** A new player with a first token. It leaves no entry in the admin record. */
    public static Tokens.Registration register(TestStore store, String name) {
        return store.get(Store.class).write(tx -> Tokens.welcome(tx, Players.register(tx, name), null));
    }
}
