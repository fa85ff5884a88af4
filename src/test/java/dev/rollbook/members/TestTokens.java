package dev.rollbook.members;

import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.TestStore;

/** Signs people in, whatever the rule for registration. */
public final class TestTokens {

    private TestTokens() {}

    /** A new player with a first token. It leaves no entry in the admin record. */
    public static Tokens.Registration register(TestStore store, String name) {
        return store.get(Store.class).write(tx -> {
            Player player = Players.register(tx, name);
            return new Tokens.Registration(player, Tokens.welcome(tx, player, null));
        });
    }
}
