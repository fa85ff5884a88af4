package dev.rollbook.matches;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Failure;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Definitions;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Seated;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Play;
import dev.rollbook.table.Hosted;
import dev.rollbook.table.Match;
import dev.rollbook.table.Phase;
import dev.rollbook.table.Seat;
import dev.rollbook.table.TableCommand;
import dev.rollbook.types.GameTypes;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Gives the commands that nobody has to ask for: a kept secret's reveal, a bot's move and a timeout. Any number of
 * processes may try the same one. The rules accept it from the first, and refuse it from the rest.
 */
@Component
public final class Referee {

    private static final Logger LOG = LoggerFactory.getLogger(Referee.class);
    private static final RandomGenerator RANDOM = new SecureRandom();

    private final TablePlay table;
    private final Play play;
    private final GameTypes types;
    private final KeptSecrets secrets;

    Referee(TablePlay table, Play play, GameTypes types, KeptSecrets secrets) {
        this.table = table;
        this.play = play;
        this.types = types;
        this.secrets = secrets;
    }

    /**
     * The game once all that is due in it has happened. Only a {@link Timekeeper} knows whether a server ran through
     * a turn, so of the deadlines this keeps the closing time alone.
     */
    public Game<?, ?, ?> settle(Game<?, ?, ?> game) {
        boolean closes = game.state() instanceof Match<?> match
                && match.phase() == Phase.OPEN
                && match.deadline() != null
                && !play.now().isBefore(match.deadline());
        return follow(closes ? timeOut(game.number()).orElse(game) : game);
    }

    /** Reveals the secrets that are kept here, and has the bot move. */
    Game<?, ?, ?> follow(Game<?, ?, ?> game) {
        Game<?, ?, ?> latest = game;
        for (Optional<Game<?, ?, ?>> next = step(latest); next.isPresent(); next = step(latest)) {
            latest = next.get();
        }
        return latest;
    }

    Optional<Game<?, ?, ?>> timeOut(long number) {
        return attempt(number, () -> table.give(null, number, Guard.NONE, (match, at) -> new TableCommand.TimeOut(at)));
    }

    void postpone(long number, Instant since) {
        attempt(
                number,
                () -> table.give(null, number, Guard.NONE, (match, at) -> new TableCommand.Postpone(at, since)));
    }

    private Optional<Game<?, ?, ?>> step(Game<?, ?, ?> game) {
        if (!(game.state() instanceof Match<?> match)) {
            return Optional.empty();
        }
        if (match.phase() == Phase.REVEALING) {
            return match.seats().stream()
                    .filter(Seat::owesSecret)
                    .flatMap(seat -> reveal(game.number(), seat).stream())
                    .findFirst();
        }
        return isBotsTurn(game)
                ? attempt(game.number(), () -> table.order(null, game.number(), Guard.NONE, Referee::botsMove))
                : Optional.empty();
    }

    private Optional<Game<?, ?, ?>> reveal(long number, Seat seat) {
        String pledge = requireNonNull(seat.pledge());
        Optional<Game<?, ?, ?>> revealed = secrets.secretOf(pledge)
                .flatMap(secret -> attempt(
                        number,
                        () -> table.give(
                                null,
                                number,
                                Guard.NONE,
                                (match, at) -> new TableCommand.RevealSecret(seat.player(), at, secret))));
        revealed.ifPresent(stored -> secrets.forget(pledge));
        return revealed;
    }

    private <S extends GameState> boolean isBotsTurn(Game<S, ?, ?> game) {
        int seat = Seated.seatOf(game, Hosted.BOT);
        return game.state() instanceof Match<?> match
                && match.agreed().bot() != null
                && !Definitions.moves(types.of(game.rules()), game.state(), seat).stream()
                        .allMatch(Move::givesUp);
    }

    private static <S extends GameState> TableCommand botsMove(
            Hosted<S, ?, ?> hosted, Game<Match<S>, TableCommand, Object> game, Instant at) {
        int seat = game.state().seatOf(Hosted.BOT);
        if (!hosted.awaited(game.state()).contains(seat)) {
            throw Rejection.conflict("match.not-your-turn");
        }
        Move move = hosted.botMove(game.state(), seat, RANDOM);
        return hosted.move(game.state(), Hosted.BOT, at, move.name(), move.arguments());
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
