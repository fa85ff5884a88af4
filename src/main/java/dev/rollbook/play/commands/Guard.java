package dev.rollbook.play.commands;

import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.CommandKey;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a command from taking effect twice.
 *
 * @param key makes a retry return the first result
 * @param expectedVersion refuses the command if the game has moved on since the player saw it
 */
public record Guard(@Nullable Key key, @Nullable Integer expectedVersion) {

    public static final Guard NONE = new Guard(null, null);

    /** An idempotency key, unique for the player, with a hash of the request that it came with. */
    public record Key(String value, String requestHash) {}

    public static Guard atVersion(int version) {
        return new Guard(null, version);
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
