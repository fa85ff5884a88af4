package dev.rollbook.play.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.CommandKey;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.store.Transaction;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What goes with a command into its transaction.
 *
 * @param key makes a retry return the first result
 * @param expectedVersion refuses the command if the game has moved on since the player saw it
 * @param refusesBanned false where the giver only lends their name to someone else's command
 * @param alongside is given the game as the command leaves it. It may store more, or refuse the command
 */
public record Guard(
        @Nullable Key key,
        @Nullable Integer expectedVersion,
        boolean refusesBanned,
        BiConsumer<Transaction, Game<?, ?, ?>> alongside) {

    public static final Guard NONE = new Guard(null, null);

    /** An idempotency key, unique for the player, with a hash of the request that it came with. */
    public record Key(String value, String requestHash) {}

    public Guard(@Nullable Key key, @Nullable Integer expectedVersion) {
        this(key, expectedVersion, true, (tx, game) -> {});
    }

    public static Guard atVersion(int version) {
        return new Guard(null, version);
    }

    public Guard and(BiConsumer<Transaction, Game<?, ?, ?>> more) {
        return new Guard(key, expectedVersion, refusesBanned, alongside.andThen(more));
    }

    public Guard evenIfBanned() {
        return new Guard(key, expectedVersion, false, alongside);
    }

    void checkVersion(Game<?, ?, ?> game) {
        if (expectedVersion != null && expectedVersion != game.version()) {
            throw Rejection.conflict("game.stale", game.number(), game.version(), expectedVersion);
        }
    }

    /** The key, as used for the game's latest command. */
    @Nullable
    CommandKey keyOf(@Nullable Player giver, Game<?, ?, ?> game) {
        return giver == null || key == null
                ? null
                : new CommandKey(
                        giver.id(),
                        key.value(),
                        key.requestHash(),
                        game.number(),
                        game.stored().commands().size());
    }
}
