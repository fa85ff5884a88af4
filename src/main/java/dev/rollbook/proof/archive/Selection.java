package dev.rollbook.proof.archive;

import dev.rollbook.engine.Seats;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Period;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which games to export. What is null matches every game.
 *
 * @param player the owner, or anyone else who is in the game
 * @param period when the game began
 */
public record Selection(@Nullable UUID player, @Nullable String type, Period period) {

    /** The game's replay, if it is selected. A game is run only if nothing else rules it out. */
    Optional<Replay> select(StoredGame game, GameTypes types, Replayer replayer) {
        boolean solo = types.find(game.header().type())
                .filter(known -> known.seats().equals(Seats.ONE))
                .isPresent();
        boolean possible = (type == null || type.equals(game.header().type()))
                && (period.equals(Period.ALWAYS) || began(game))
                && (player == null || !solo || player.equals(game.header().player()));
        return Optional.ofNullable(possible ? replayer.replay(game) : null)
                .filter(replay -> player == null || replay.participants().contains(player));
    }

    private boolean began(StoredGame game) {
        Instant start =
                game.commands().isEmpty() ? Instant.MIN : game.commands().get(0).time();
        return !start.isBefore(period.since()) && start.isBefore(period.until());
    }
}
