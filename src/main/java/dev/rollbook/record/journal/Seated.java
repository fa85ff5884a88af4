package dev.rollbook.record.journal;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The state of a game that knows who sits where. Any other game has one seat, which is its owner's. */
public interface Seated {

    /** In seat order. */
    List<UUID> players();

    /** Whether the game is this player's to see and to go back to. A seat may outlast that. */
    default boolean includes(UUID player) {
        return players().contains(player);
    }

    static boolean belongsTo(Game<?, ?, ?> game, UUID player) {
        return game.stored().header().player().equals(player)
                || (game.state() instanceof Seated seated && seated.includes(player));
    }

    /** The player's seat in the game, or 0 for a spectator. */
    static int seatOf(Game<?, ?, ?> game, @Nullable UUID player) {
        return player == null ? 0 : playersOf(game).indexOf(player) + 1;
    }

    static List<UUID> playersOf(Game<?, ?, ?> game) {
        return game.state() instanceof Seated seated
                ? seated.players()
                : List.of(game.stored().header().player());
    }
}
