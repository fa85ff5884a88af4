package dev.rollbook.play.commands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Rules;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.ProjectedRow;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Tallies;
import dev.rollbook.record.store.Memo;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    private static final long MEMO_BYTES = 16 << 20;

    private final Store store;
    private final Rulebook rulebook;
    private final Projector projector;
    private final Announcements announcements;
    private final Tallies tallies;
    private final Clock clock;
    private final TaskQueue tasks;

    /** Unfinished games as their last move here left them, so that the next need not read and check them again. */
    private final Memo<Long, Game<?, ?, ?>> inPlay;

    /**
     * Commands for one game queue here, which spares them deciding twice. Between processes, the journal decides. A lock
     * stays for as long as any thread has it in hand.
     */
    private final LoadingCache<Long, Lock> queues =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build(game -> new ReentrantLock(true));

    Play(
            Store store,
            Rulebook rulebook,
            Projector projector,
            Announcements announcements,
            Tallies tallies,
            Clock clock,
            TaskQueue tasks) {
        this.tasks = tasks;
        this.tallies = tallies;
        this.inPlay = new Memo<>(store, MEMO_BYTES, (number, game) -> bytesOf(game));
        this.store = store;
        this.rulebook = rulebook;
        this.projector = projector;
        this.announcements = announcements;
        this.clock = clock;
    }

    /** Starts a game. Unless it ends at once, it becomes the player's current game of its type. */
    public <S extends GameState, C, E> Game<S, C, E> start(
            Player player, Rules<S, C, E> rules, C command, Seed seed, Guard guard) {
        return start(player, Game.blank(rules, player.id(), seed), command, guard, tx -> {});
    }

    /** The same, from a blank game. {@code check} runs in the transaction that stores it, and may refuse it. */
    public <S extends GameState, C, E> Game<S, C, E> start(
            Player player, Game<S, C, E> blank, C command, Guard guard, Consumer<Transaction> check) {
        Game<S, C, E> draft = blank.after(command, now());
        Outcome outcome = store.append(
                draft.stored().charactersAfter(0),
                tx -> earlier(tx, player, guard).orElseGet(() -> {
                    Account.refuseIfBarred(tx, player);
                    check.accept(tx);
                    Game<S, C, E> game = draft.numbered(JournalWriter.takeNumbers(tx, 1), false);
                    add(tx, List.of(game));
                    setOff(tx, game);
                    if (!game.state().isOver()) {
                        CurrentGames.choose(tx, game);
                    }
                    return stored(tx, player, guard, game.stored());
                }));
        Game<S, C, E> started = finish(outcome, draft.numbered(outcome.game().number(), false));
        tallies.gameAdded(started.number());
        return started;
    }

    /** Gives a command to one of the player's own games. The command is made from the state that it will meet. */
    public <S extends GameState, C, E> Game<S, C, E> act(
            Player player, Rules<S, C, E> rules, long number, Function<S, C> command, Guard guard) {
        return give(
                player,
                number,
                guard,
                header -> checkOwner(player, number, header),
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
        return give(giver, number, guard, admit, rules, command, tx -> {});
    }

    /** The same. {@code alongside} runs in the transaction that stores the command, and may refuse it. */
    public <S extends GameState, C, E> Game<S, C, E> give(
            @Nullable Player giver,
            long number,
            Guard guard,
            Consumer<Header> admit,
            Rules<S, C, E> rules,
            Function<Game<S, C, E>, C> command,
            Consumer<Transaction> alongside) {
        Lock queue = requireNonNull(queues.get(number));
        queue.lock();
        try {
            for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
                long edition = store.edition();
                Optional<Game<?, ?, ?>> known = inPlay.find(number)
                        .filter(game -> game.version() >= requireNonNullElse(guard.expectedVersion(), 0));
                Outcome found = find(giver, number, guard, known.map(Game::stored));
                if (found.isRetry()) {
                    return Game.open(found.game(), rulebook).as(rules);
                }
                admit.accept(found.game().header());
                checkVersion(found.game(), guard);
                // Only a move that succeeds leaves its game here: a write that fails may be stored all the same.
                inPlay.forget(number);
                Game<S, C, E> before = known.orElseGet(
                                () -> Game.open(found.game(), rulebook).unedited())
                        .as(rules);
                Game<S, C, E> after = before.after(RulesFailed.guard(rules.type(), () -> command.apply(before)), now());

                Optional<Outcome> outcome = append(giver, guard, before, after, alongside);
                if (outcome.isPresent()) {
                    if (!outcome.get().isRetry() && !after.state().isOver()) {
                        inPlay.put(number, after, edition);
                    }
                    return finish(outcome.get(), after);
                }
            }
            throw Rejection.conflict("game.contended", number);
        } finally {
            queue.unlock();
        }
    }

    /** Any player's game, for the operator. */
    public Game<?, ?, ?> load(long number) {
        return Game.open(record(number), rulebook);
    }

    /** A game, provided that it is this player's. */
    public Game<?, ?, ?> load(Player player, long number) {
        StoredGame stored = record(number);
        checkOwner(player, number, stored.header());
        return Game.open(stored, rulebook);
    }

    /** A game as it is stored, which can be shown even if it is damaged. */
    public StoredGame record(long number) {
        return store.read(tx -> Journal.get(tx, number));
    }

    public Header header(long number) {
        return store.read(tx -> Journal.header(tx, number));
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
        Tallies.listNew(tx, records.stream().map(StoredGame::number).toList());
    }

    /** The time, cut to what every database stores exactly. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** The answer to an earlier request with the same key, or else the game as it is now. */
    private Outcome find(@Nullable Player giver, long number, Guard guard, Optional<StoredGame> known) {
        if (known.isPresent() && guard.key() == null) {
            return new Outcome(known.get(), false);
        }
        return store.read(tx -> earlier(tx, giver, guard)
                .orElseGet(() -> new Outcome(known.orElseGet(() -> Journal.get(tx, number)), false)));
    }

    private void setOff(Transaction tx, Game<?, ?, ?> game) {
        if (tasks.hasReactions()) {
            TaskQueue.add(
                    tx,
                    tasks.setOffBy(
                            StoredMove.allOf(game).get(game.stored().commands().size() - 1)));
        }
    }

    /** Decoded events and the state take a few times what the payloads do. */
    private static int bytesOf(Game<?, ?, ?> game) {
        return (int) Math.min(MEMO_BYTES + 1, 2000 + 6 * game.stored().charactersAfter(0));
    }

    /** A stale request is refused before the costly part. */
    private static void checkVersion(StoredGame stored, Guard guard) {
        Integer expected = guard.expectedVersion();
        if (expected != null && expected != stored.version()) {
            throw Rejection.conflict("game.stale", stored.number(), stored.version(), expected);
        }
    }

    /** Nothing, if the game is no longer the one that the command was decided on. */
    private Optional<Outcome> append(
            @Nullable Player giver,
            Guard guard,
            Game<?, ?, ?> before,
            Game<?, ?, ?> after,
            Consumer<Transaction> alongside) {
        List<ProjectedRow> rowsBefore = projector.rowsOf(before);
        List<ProjectedRow> rowsAfter = projector.rowsOf(after);
        return store.append(after.stored().charactersAfter(before.version()), tx -> {
            JournalWriter.lock(tx, before.number(), before.number());
            Optional<Outcome> earlier = earlier(tx, giver, guard);
            if (earlier.isPresent() || !Journal.endsAs(tx, before.stored())) {
                return earlier;
            }
            if (giver != null) {
                Account.refuseIfBarred(tx, giver);
            }
            alongside.accept(tx);
            Tallies.takeOut(tx, before.number(), before.number());
            JournalWriter.extend(tx, after.stored(), before.stored().commands().size());
            projector.advance(tx, rowsBefore, rowsAfter);
            setOff(tx, after);
            return Optional.of(stored(tx, giver, guard, after.stored()));
        });
    }

    private <S extends GameState, C, E> Game<S, C, E> finish(Outcome outcome, Game<S, C, E> decided) {
        if (outcome.isRetry()) {
            return Game.open(outcome.game(), rulebook).as(decided.rules());
        }
        announcements.announce(decided);
        return decided;
    }

    /** The game as the first request with this key left it. */
    private static Optional<Outcome> earlier(Transaction tx, @Nullable Player giver, Guard guard) {
        Guard.Key key = guard.key();
        return key == null || giver == null
                ? Optional.empty()
                : CommandKey.find(tx, giver, key)
                        .map(used ->
                                new Outcome(Journal.get(tx, used.gameId()).upToCommand(used.commandIndex()), true));
    }

    private static Outcome stored(Transaction tx, @Nullable Player giver, Guard guard, StoredGame game) {
        Guard.Key key = guard.key();
        if (key != null && giver != null) {
            CommandKey.remember(tx, giver, key, game);
        }
        return new Outcome(game, false);
    }

    static void checkOwner(Player player, long number, Header header) {
        if (!header.player().equals(player.id())) {
            throw new Rejection("game.not-yours", number);
        }
    }

    private record Outcome(StoredGame game, boolean isRetry) {}
}
