package dev.rollbook.play.forks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.ForkPoint;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.support.Records;
import dev.rollbook.engine.support.Secrets;
import dev.rollbook.play.commands.FirstStarts;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Counting;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Starts a game from a point in another. The fork carries the state that it inherits, so it replays alone. */
@Component
public final class Forks {

    private final Play play;
    private final FirstStarts firstStarts;
    private final Replayer replayer;
    private final Store store;
    private final Counting counting;
    private final Games games;
    private final Clock clock;

    Forks(
            Play play,
            FirstStarts firstStarts,
            Replayer replayer,
            Store store,
            Counting counting,
            Games games,
            Clock clock) {
        this.play = play;
        this.firstStarts = firstStarts;
        this.replayer = replayer;
        this.store = store;
        this.counting = counting;
        this.games = games;
        this.clock = clock;
    }

    /**
     * Continues the parent after the given round or turn, as the player's current game.
     *
     * @param seed null for new dice
     */
    public Game<?, ?, ?> fork(Player player, StoredGame parent, int step, @Nullable String seed, Guard guard) {
        parent.requireNotWithheldAt(Times.now(clock));
        Seed own = new Seed(Seed.chosenOrRandom(seed).value(), Origin.FORKED);
        // A fork of a forged game would pass every audit, so the parent has to pass one first.
        return fork(player, replayer.replay(parent).proven(), step, own, guard);
    }

    /**
     * Starts a game that goes on from the end of one of the player's own. The first to go on from a ranked game is ranked.
     *
     * @param command may refuse the parent
     */
    public <S extends GameState, C, E> Game<S, C, E> sequel(
            Player player, long number, Rules<S, C, E> rules, Guard guard, BiFunction<S, ForkPoint, C> command) {
        Game<S, C, E> parent =
                replayer.replay(games.load(player, number).stored()).proven().as(rules);
        UUID id = parent.stored().header().id();
        C first = command.apply(
                parent.state(),
                new ForkPoint(id, parent.stored().receipt(), parent.state().step()));
        if (counting.whyNot(parent) == null) {
            // The ranked sequel's UUID follows from its parent's, so no store can hold two, wherever they were played.
            UUID heir = new UUID(
                    id.getMostSignificantBits() + 1,
                    UUID.nameUUIDFromBytes(id.toString().getBytes(UTF_8)).getLeastSignificantBits());
            Optional<Game<S, C, E>> ranked = firstStarts.once(heir, player, rules, first, Seed.random(), guard);
            if (ranked.isPresent()) {
                return ranked.get();
            }
        }
        return play.start(player, rules, first, new Seed(Seed.random().value(), Origin.CARRIED_OVER), guard);
    }

    /** The number of the game that this one names as its parent, if this store has it. */
    public Optional<Long> parentOf(Game<?, ?, ?> game) {
        return Records.fieldsOf(game.events().get(0)).values().stream()
                .filter(ForkPoint.class::isInstance)
                .map(ForkPoint.class::cast)
                .findFirst()
                .flatMap(parent -> store.read(tx -> Journal.numberOf(tx, parent.game())));
    }

    /** Rules say that they cannot be forked by refusing to. */
    public static <S extends GameState> boolean canFork(Rules<S, ?, ?> rules, S state) {
        try {
            return !state.isOver() && rules.fork(state, new ForkPoint(new UUID(0, 0), "", state.step())) != null;
        } catch (Rejection e) {
            return false;
        }
    }

    private <S extends GameState, C, E> Game<S, C, E> fork(
            Player player, Game<S, C, E> parent, int step, Seed seed, Guard guard) {
        if (!canFork(parent.rules(), parent.stateAt(1))) {
            throw new Rejection("fork.no-steps");
        }
        int version = parent.versionAtStep(step);
        S inherited = parent.stateAt(version);
        if (inherited.isOver()) {
            throw new Rejection("fork.at-end", parent.number(), step);
        }
        if (!parent.state().isOver() && Secrets.hidesFrom(inherited, 1)) {
            // The fork's end would open secrets that are still in play.
            throw Rejection.conflict("fork.secrets", parent.number());
        }
        StoredGame stored = parent.stored();
        String hash =
                stored.upToCommand(stored.events().get(version - 1).command()).receipt();
        C command = parent.rules().fork(inherited, new ForkPoint(stored.header().id(), hash, step));
        return play.start(player, parent.rules(), command, seed, guard);
    }
}
