package dev.rollbook.play;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Rules;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Journal;
import dev.rollbook.journal.JournalWriter;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.projections.ProjectedRow;
import dev.rollbook.projections.Projector;
import dev.rollbook.store.Store;
import dev.rollbook.store.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * Carries out commands, for the shell, the web and the window alike: load the game, decide, append and project, in one
 * transaction. Each method returns the game as it stood just after the command, and only once that is on disk.
 */
@Component
public final class Play {

    private final Store store;
    private final Rulebook rulebook;
    private final Projector projector;
    private final Announcements announcements;

    Play(Store store, Rulebook rulebook, Projector projector, Announcements announcements) {
        this.announcements = announcements;
        this.store = store;
        this.rulebook = rulebook;
        this.projector = projector;
    }

    /** Starts a game. Unless it ends at once, it becomes the player's current game of its type. */
    public <S extends GameState, C, E> Game<S, C, E> start(
            Player player, Rules<S, C, E> rules, C command, Seed seed, Guard guard) {
        // A new game depends on nothing stored, so it is decided and hashed before its turn to write.
        Game<S, C, E> draft = Game.blank(rules, player.id(), seed).after(command);
        return announced(store.write(tx -> once(tx, player, rules, guard, () -> {
            Game<S, C, E> game = draft.numbered(JournalWriter.takeNumbers(tx, 1), false);
            add(tx, List.of(game));
            if (!game.state().isOver()) {
                CurrentGames.choose(tx, game);
            }
            return game;
        })));
    }

    /** Gives a command to one of the player's games. The command is made from the state that it will meet. */
    public <S extends GameState, C, E> Game<S, C, E> act(
            Player player, Rules<S, C, E> rules, long number, Function<S, C> command, Guard guard) {
        return announced(store.write(tx -> {
            JournalWriter.lock(tx, number, number);
            return once(tx, player, rules, guard, () -> {
                Game<S, C, E> before = owned(tx, player, number).as(rules).unedited();
                Integer expected = guard.expectedVersion();
                if (expected != null && expected != before.version()) {
                    throw Rejection.conflict("game.stale", number, before.version(), expected);
                }
                Game<S, C, E> after = before.after(command.apply(before.state()));
                JournalWriter.extend(
                        tx, after.stored(), before.stored().commands().size());
                projector.change(tx, projector.rowsOf(before), projector.rowsOf(after));
                return after;
            });
        }));
    }

    /** Any player's game, for the operator. */
    public Game<?, ?, ?> load(long number) {
        return Game.open(record(number), rulebook);
    }

    /** A game, provided that it is this player's. */
    public Game<?, ?, ?> load(Player player, long number) {
        return store.read(tx -> owned(tx, player, number));
    }

    /** A game as it is stored, which can be shown even if it is damaged. */
    public StoredGame record(long number) {
        return store.read(tx -> Journal.get(tx, number));
    }

    /** Stores new games, which have their numbers, together with their projections. */
    public void add(Transaction tx, List<? extends Game<?, ?, ?>> games) {
        List<StoredGame> records = new ArrayList<>();
        List<ProjectedRow> rows = new ArrayList<>();
        for (Game<?, ?, ?> game : games) {
            records.add(game.stored());
            rows.addAll(projector.rowsOf(game));
        }
        JournalWriter.add(tx, records);
        projector.change(tx, List.of(), rows);
    }

    private Game<?, ?, ?> owned(Transaction tx, Player player, long number) {
        StoredGame stored = Journal.get(tx, number);
        if (!stored.header().player().equals(player.id())) {
            throw new Rejection("game.not-yours", number);
        }
        return Game.open(stored, rulebook);
    }

    private <S extends GameState, C, E> Game<S, C, E> once(
            Transaction tx, Player player, Rules<S, C, E> rules, Guard guard, Supplier<Game<S, C, E>> action) {
        Guard.Key key = guard.key();
        if (key == null) {
            return action.get();
        }
        Optional<CommandKey> used = CommandKey.find(tx, player, key);
        if (used.isPresent()) {
            StoredGame then =
                    Journal.get(tx, used.get().gameId()).upToCommand(used.get().commandIndex());
            return Game.open(then, rulebook).as(rules);
        }
        Game<S, C, E> game = action.get();
        CommandKey.remember(tx, player, key, game.stored());
        return game;
    }

    private <G extends Game<?, ?, ?>> G announced(G game) {
        announcements.announce(game);
        return game;
    }
}
