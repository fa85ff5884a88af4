package dev.rollbook.play.commands;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Counting;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Carries out commands, for the shell, the web and the window alike. Loading, deciding and hashing happen outside the
 * turn to write, so a slow game holds up no other. Each method returns the game as it stood just after the command,
 * and only once that is on disk.
 */
@Component
public final class Play {

    /** Another process has to win the race for a game this often before a command gives up. */
    private static final int ATTEMPTS = 50;

    private final Store store;
    private final Games games;
    private final Projector projector;
    private final Follower follower;
    private final Counting counting;
    private final Announcements announcements;
    private final Clock clock;
    private final Retries retries;

    /**
     * Commands for one game queue here, which spares them deciding twice. Between processes, the journal decides. A lock
     * stays for as long as any thread has it in hand.
     */
    private final LoadingCache<Long, Lock> queues =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build(game -> new ReentrantLock(true));

    Play(
            Store store,
            Games games,
            Projector projector,
            Follower follower,
            Counting counting,
            Announcements announcements,
            Clock clock,
            Retries retries) {
        this.store = store;
        this.games = games;
        this.projector = projector;
        this.follower = follower;
        this.counting = counting;
        this.announcements = announcements;
        this.clock = clock;
        this.retries = retries;
    }

    /** Starts a game. Unless it ends at once, it becomes the player's current game of its type. */
    public <S extends GameState, C, E> Game<S, C, E> start(
            Player player, Rules<S, C, E> rules, C command, Seed seed, Guard guard) {
        return start(player, Game.blank(rules, player.id(), seed), command, guard);
    }

    /** The same, from a blank game. */
    public <S extends GameState, C, E> Game<S, C, E> start(Player player, Game<S, C, E> blank, C command, Guard guard) {
        try {
            long edition = store.edition();
            Game<S, C, E> draft = blank.after(command, Times.now(clock));
            projector.check(draft);
            Game<S, C, E> started = store.append(draft.stored().charactersAfter(0), tx -> {
                admit(tx, player, guard);
                Game<S, C, E> game = draft.numbered(JournalWriter.takeNumbers(tx, 1), false);
                guard.alongside().accept(tx, game);
                JournalWriter.add(tx, List.of(game.stored()));
                Backlog.add(tx, game, guard.keyOf(player, game));
                if (!game.state().isOver()) {
                    CurrentGames.choose(tx, player.id(), game);
                }
                return game;
            });
            return published(started, edition);
        } catch (Rejection | RulesFailed refusal) {
            return retries.firstAnswer(player, guard).orElseThrow(() -> refusal).as(blank.rules());
        }
    }

    /** Gives a command to one of the player's own games. The command is made from the state that it will meet. */
    public <S extends GameState, C, E> Game<S, C, E> act(
            Player player, Rules<S, C, E> rules, long number, Function<S, C> command, Guard guard) {
        return give(
                player,
                number,
                guard,
                header -> header.checkOwner(player, number),
                rules,
                game -> command.apply(game.state()));
    }

    /**
     * Gives a command to any game.
     *
     * @param giver whose idempotency key the guard holds; null for a command of the server's own
     * @param admit may refuse the giver, before anything else is said of the game
     */
    public <S extends GameState, C, E> Game<S, C, E> give(
            @Nullable Player giver,
            long number,
            Guard guard,
            Consumer<Header> admit,
            Rules<S, C, E> rules,
            Function<Game<S, C, E>, C> command) {
        Lock queue = requireNonNull(queues.get(number));
        queue.lock();
        try {
            for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
                long edition = store.edition();
                Game<S, C, E> before = games.loadToMove(number, admit).as(rules);
                guard.checkVersion(before);
                Game<S, C, E> after =
                        before.after(RulesFailed.guard(rules.type(), () -> command.apply(before)), Times.now(clock));
                projector.check(after);
                boolean stored = store.append(after.stored().charactersAfter(before.version()), tx -> {
                    JournalWriter.lock(tx, number, number);
                    if (!Journal.endsAs(tx, before.stored())) {
                        return false;
                    }
                    admit(tx, giver, guard);
                    guard.alongside().accept(tx, after);
                    JournalWriter.extend(
                            tx, after.stored(), before.stored().commands().size());
                    Backlog.add(tx, after, guard.keyOf(giver, after));
                    return true;
                });
                if (stored) {
                    return published(after, edition);
                }
                games.forget(number);
            }
            throw Rejection.conflict("game.contended", number);
        } catch (Rejection | RulesFailed refusal) {
            return retries.firstAnswer(giver, guard).orElseThrow(() -> refusal).as(rules);
        } finally {
            queue.unlock();
        }
    }

    private void admit(Transaction tx, @Nullable Player giver, Guard guard) {
        if (giver != null) {
            retries.refuseUsedKey(tx, giver, guard);
            if (guard.refusesBanned()) {
                Account.refuseIfBarred(tx, giver);
            }
        }
    }

    private <G extends Game<?, ?, ?>> G published(G game, long edition) {
        counting.noteMove(game);
        games.keep(game, edition);
        follower.wake();
        announcements.announce(game);
        return game;
    }
}
