package dev.rollbook.play.matches;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.Store;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What players do at a table. Each method returns the match as it stood just after the player's own command. */
@Component
public final class Matches {

    private final Play play;
    private final TablePlay table;
    private final Referee referee;
    private final GameLinks links;
    private final CurrentGames current;
    private final Store store;

    Matches(Play play, TablePlay table, Referee referee, GameLinks links, CurrentGames current, Store store) {
        this.play = play;
        this.table = table;
        this.referee = referee;
        this.links = links;
        this.current = current;
        this.store = store;
    }

    Game<?, ?, ?> open(Player host, Hosted<?, ?, ?> hosted, Map<String, ?> options, Seed seed, Guard guard) {
        TableCommand.OpenTable open = RulesFailed.guard(
                hosted.type(),
                () -> Given.read(options, hosted.options(), given -> hosted.open(host.id(), play.now(), given)));
        if (open.terms().bot() != null
                && store.read(tx -> Roster.withId(tx, Hosted.BOT)).isEmpty()) {
            store.change(tx -> Players.admit(tx, new Player(Hosted.BOT, "bot", play.now())));
        }
        Game<?, ?, ?> game = play.start(host, hosted.rules(), open, seed, guard);
        links.issueOnce(game.number(), GameLink.Kind.INVITE);
        return game;
    }

    /** The host needs no invitation. */
    public Game<?, ?, ?> join(
            Player player, long number, @Nullable String invite, @Nullable String pledge, Guard guard) {
        boolean invited = invite != null
                && links.find(invite)
                        .filter(link -> link.gameId() == number && link.kind() == GameLink.Kind.INVITE)
                        .isPresent();
        referee.dismissBarredPlayers(number);
        boolean guest = store.read(tx -> Players.isGuest(tx, player.id()));
        Game<?, ?, ?> game = table.give(player, number, guard, (match, at) -> {
            if (!invited && !match.agreed().host().equals(player.id())) {
                throw new Rejection("match.bad-invite");
            }
            return new TableCommand.JoinMatch(
                    player.id(),
                    at,
                    pledge == null ? null : Characters.strip(pledge).toLowerCase(Locale.ROOT),
                    guest);
        });
        current.follow(player, game);
        return followed(game);
    }

    /** Empties the player's own seat, or if they are the host the one that is given. */
    public Game<?, ?, ?> leave(Player player, long number, @Nullable Integer seat, Guard guard) {
        return give(player, number, guard, (match, at) -> {
            if (seat != null && (seat < 1 || seat > match.seats().size())) {
                throw new Rejection("match.no-such-seat", seat);
            }
            return new TableCommand.LeaveMatch(
                    player.id(),
                    at,
                    seat == null ? player.id() : match.players().get(seat - 1));
        });
    }

    public Game<?, ?, ?> close(Player player, long number, Guard guard) {
        referee.dismissBarredPlayers(number);
        return give(player, number, guard, (match, at) -> new TableCommand.CloseMatch(player.id(), at));
    }

    public Game<?, ?, ?> cancel(Player player, long number, Guard guard) {
        return give(player, number, guard, (match, at) -> new TableCommand.CancelMatch(player.id(), at));
    }

    public Game<?, ?, ?> reveal(Player player, long number, String secret, Guard guard) {
        return give(player, number, guard, (match, at) -> new TableCommand.RevealSecret(player.id(), at, secret));
    }

    /** An expected version is stale only once its turn has passed, and not because another has moved within it. */
    Game<?, ?, ?> move(Player player, long number, String move, Map<String, ?> arguments, Guard guard) {
        Integer expected = guard.expectedVersion();
        return followed(table.order(player, number, new Guard(guard.key(), null), new TablePlay.Order() {
            @Override
            public <S extends GameState> TableCommand of(
                    Hosted<S, ?, ?> hosted, Game<Match<S>, TableCommand, Object> game, Instant at) {
                Match<S> match = requireMember(player, number, game.state());
                if (expected != null
                        && (expected < 1
                                || expected > game.version()
                                || game.stateAt(expected).timer().turn()
                                        != match.timer().turn())) {
                    throw Rejection.conflict("game.stale", number, game.version(), expected);
                }
                return hosted.move(match, player.id(), at, move, arguments);
            }
        }));
    }

    private Game<?, ?, ?> give(
            Player player, long number, Guard guard, BiFunction<Match<?>, Instant, TableCommand> command) {
        return followed(table.give(
                player, number, guard, (match, at) -> command.apply(requireMember(player, number, match), at)));
    }

    private Game<?, ?, ?> followed(Game<?, ?, ?> game) {
        referee.follow(game);
        return game;
    }

    private static <M extends Match<?>> M requireMember(Player player, long number, M match) {
        if (match.seatOf(player.id()) == 0 && !match.agreed().host().equals(player.id())) {
            throw new Rejection("game.not-yours", number);
        }
        return match;
    }
}
