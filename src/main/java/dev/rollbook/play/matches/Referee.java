package dev.rollbook.play.matches;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.play.table.TableCommand.Intervention;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.DamagedGame;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.journal.UnknownFormat;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.Store;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Gives the commands that nobody has to ask for: a bot's move, a timeout, and sending a banned player from an open
 * table. Any number of processes may try the same one. The rules accept it from the first, and refuse it from the rest.
 */
@Component
public final class Referee {

    private static final Logger LOG = LoggerFactory.getLogger(Referee.class);
    private static final RandomGenerator RANDOM = new SecureRandom();

    /** The open matches that a banned or erased player hosts or sits in. */
    private static final String WITH_BARRED = """
            SELECT DISTINCT m.game_id FROM matches m
            LEFT JOIN games g ON g.id = m.game_id LEFT JOIN match_seats s ON s.game_id = m.game_id
            LEFT JOIN accounts a ON a.player_id IN (g.player_id, s.player_id)
            WHERE m.phase = 'open' AND NOT g.imported AND COALESCE(a.banned_at, a.erased_at) IS NOT NULL""";

    private final TablePlay table;
    private final GameTypes types;
    private final Store store;
    private final Games games;
    private final Follower follower;
    private final Clock clock;

    Referee(TablePlay table, GameTypes types, Store store, Games games, Follower follower, Clock clock) {
        this.types = types;
        this.store = store;
        this.games = games;
        this.table = table;
        this.follower = follower;
        this.clock = clock;
    }

    /**
     * The game once all that is due in it has happened. Only a {@link Timekeeper} knows whether a server ran through
     * a turn, so of the deadlines this keeps the closing time alone.
     */
    public Game<?, ?, ?> settle(Game<?, ?, ?> game) {
        boolean closes = HostedMatch.open(game)
                .map(Match::deadline)
                .filter(deadline -> !Times.now(clock).isBefore(deadline))
                .isPresent();
        return follow(closes ? timeOut(game.number()).orElse(game) : game);
    }

    /** Cancels the open matches of banned and erased players, and frees their seats in others. */
    @EventListener(Account.Barred.class)
    public void dismissBarredPlayers() {
        follower.read(tx -> tx.sql().queryForList(WITH_BARRED, Long.class)).forEach(this::dismissBarredPlayers);
    }

    /** The same at one table. Every join asks for it, so it does not wait for the follower. */
    void dismissBarredPlayers(long number) {
        attempt(number, () -> games.loadWith(number, 1))
                .filter(game -> !game.stored().imported())
                .flatMap(HostedMatch::open)
                .ifPresent(match -> dismiss(number, match));
    }

    /** Has the bot move. */
    Game<?, ?, ?> follow(Game<?, ?, ?> game) {
        Game<?, ?, ?> latest = game;
        for (Optional<Game<?, ?, ?>> next = step(latest); next.isPresent(); next = step(latest)) {
            latest = next.get();
        }
        return latest;
    }

    Optional<Game<?, ?, ?>> timeOut(long number) {
        dismissBarredPlayers(number);
        return attempt(number, () -> table.give(number, (match, at) -> new TableCommand.TimeOut(at)));
    }

    /** A deadline that had long passed by then could not be kept, as when a plug-in is gone, and so starts again. */
    void postpone(long number, Instant since, Instant longPassed) {
        try {
            table.give(number, (match, at) -> {
                boolean startsAgain = requireNonNullElse(match.deadline(), at).isBefore(longPassed);
                return new TableCommand.Postpone(at, startsAgain ? match.timer().setAt() : since);
            });
        } catch (Rejection | DamagedGame | UnknownFormat | RulesFailed e) {
            // A store that fails is left to the caller, who must not count the time as made good.
            LOG.debug("Match {} was not put off", number, e);
        }
    }

    private void dismiss(long number, Match<?> open) {
        UUID host = open.agreed().host();
        List<UUID> people = Lists.with(Lists.join(open.players(), open.absent()), host);
        for (UUID barred : store.read(tx -> Account.barredAmong(tx, people))) {
            Intervention action = barred.equals(host) ? Intervention.CANCEL : Intervention.UNSEAT;
            UUID unseated = barred.equals(host) ? null : barred;
            attempt(number, () -> table.give(number, (match, at) -> new TableCommand.Intervene(at, action, unseated)));
        }
    }

    private Optional<Game<?, ?, ?>> step(Game<?, ?, ?> game) {
        return botToMove(game).isPresent()
                ? attempt(game.number(), () -> moveBot(types.table(game.type()).orElseThrow(), game.number()))
                : Optional.empty();
    }

    private static Optional<Integer> botToMove(Game<?, ?, ?> game) {
        return RulesFailed.guard(game.type(), () -> HostedMatch.of(game).flatMap(HostedMatch::botToMove));
    }

    private <S extends GameState> Game<?, ?, ?> moveBot(Hosted<S, ?, ?> hosted, long number) {
        return table.give(null, number, Guard.NONE, hosted, (game, at) -> {
            int seat = botToMove(game).orElseThrow(() -> Rejection.conflict("match.not-your-turn"));
            return hosted.at(game.rules()).botsMove(game.state(), seat, at, RANDOM);
        });
    }

    /** Nobody asked for the command, so nobody is told that it failed. The timekeeper tries again. */
    private static Optional<Game<?, ?, ?>> attempt(long number, Supplier<Game<?, ?, ?>> command) {
        try {
            return Optional.of(command.get());
        } catch (Failure e) {
            LOG.debug("Nothing was done in match {}", number, e);
            return Optional.empty();
        }
    }
}
