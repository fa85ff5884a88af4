package dev.rollbook.audit;

import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Origin;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Play;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts a game from a point in another. The fork carries the state that it inherits, so it replays alone. */
@Component
public final class Forks {

    private final Play play;
    private final Replayer replayer;

    Forks(Play play, Replayer replayer) {
        this.play = play;
        this.replayer = replayer;
    }

    /**
     * Continues the parent after the given round or turn, as the player's current game.
     *
     * @param seed null for new dice
     */
    public Game<?, ?, ?> fork(Player player, StoredGame parent, int step, @Nullable String seed, Guard guard) {
        Seed own = new Seed(Seed.chosenOrRandom(seed).value(), Origin.FORKED);
        // A fork of a forged game would pass every audit, so the parent has to pass one first.
        return fork(player, replayer.replay(parent).proven(), step, own, guard);
    }

    private <S extends GameState, C, E> Game<S, C, E> fork(
            Player player, Game<S, C, E> parent, int step, Seed seed, Guard guard) {
        if (parent.state().isOver() && parent.events().stream().noneMatch(parent.rules()::opensStep)) {
            throw new Rejection("fork.no-steps");
        }
        int version = parent.versionAtStep(step);
        S inherited = parent.stateAt(version);
        if (inherited.isOver()) {
            throw new Rejection("fork.at-end", parent.number(), step);
        }
        StoredGame stored = parent.stored();
        String hash =
                stored.upToCommand(stored.events().get(version - 1).command()).receipt();
        C command = parent.rules().fork(inherited, new ForkPoint(stored.header().id(), hash, step));
        return play.start(player, parent.rules(), command, seed, guard);
    }
}
