package dev.rollbook.play.matches;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.FirstStarts;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.table.TableCommand;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.journal.RulesFailed;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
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
    private final Players players;
    private final FirstStarts firstStarts;
    private final Store store;
    private final Clock clock;

    Matches(
            Play play,
            TablePlay table,
            Referee referee,
            GameLinks links,
            Players players,
            FirstStarts firstStarts,
            Store store,
            Clock clock) {
        this.play = play;
        this.table = table;
        this.referee = referee;
        this.links = links;
        this.players = players;
        this.firstStarts = firstStarts;
        this.store = store;
        this.clock = clock;
    }

    /**
     * Opens a match. The host has a seat only by joining. With the option {@code against} it is a challenge: the host
     * and that player each have a seat reserved and need no invitation, and only {@code closesAt} runs until both come.
     */
    Game<?, ?, ?> open(Player host, Hosted<?, ?, ?> hosted, Map<String, ?> options, Seed seed, Guard guard) {
        List<UUID> reserved = hosted.against(options)
                .map(name -> List.of(host.id(), opponent(host, name)))
                .orElse(List.of());
        TableCommand.OpenTable open =
                RulesFailed.guard(hosted.type(), () -> hosted.open(host.id(), Times.now(clock), options, reserved));
        admit(open.terms().bot() == null ? open.house().bots() : List.of(Bots.FIRST));
        return play.start(host, hosted.rules(), open, seed, reserved.isEmpty() ? guard.and(GameLinks::invite) : guard);
    }

    /**
     * Opens a match that no member hosts, so that none can cancel it. Asked again with the same id, by any process, it
     * gives the match that is there.
     *
     * @param players if any, the only ones who can join, in the order of their seats
     */
    public Game<?, ?, ?> arrange(UUID id, Hosted<?, ?, ?> hosted, Map<String, ?> options, List<UUID> players) {
        admit(List.of(Bots.FIRST));
        TableCommand.OpenTable open =
                RulesFailed.guard(hosted.type(), () -> hosted.open(Bots.FIRST, Times.now(clock), options, players));
        return firstStarts.startOrFind(id, this.players.get(Bots.FIRST), hosted.rules(), open);
    }

    /** Gives the players of an arranged match longer to come. */
    public void putOff(long number, Instant closesAt) {
        table.give(number, (match, at) -> new TableCommand.PutOffClosing(Bots.FIRST, at, closesAt));
    }

    /** Cancels an arranged match that has not begun. */
    public void callOff(long number) {
        table.give(number, (match, at) -> new TableCommand.CancelMatch(Bots.FIRST, at));
    }

    /** The host needs no invitation, and nor does a player whose seat is reserved. */
    public Game<?, ?, ?> join(
            Player player, long number, @Nullable String invite, @Nullable String pledge, Guard guard) {
        return seat(player, number, links.invites(invite, number), pledge, guard);
    }

    Game<?, ?, ?> seat(Player player, long number, boolean invited, @Nullable String pledge, Guard guard) {
        referee.dismissBarredPlayers(number);
        boolean guest = store.read(tx -> Players.isGuest(tx, player.id()));
        return followed(table.give(player, number, CurrentGames.joining(player, guard), (match, at) -> {
            if (!invited
                    && !match.agreed().host().equals(player.id())
                    && match.house().reserved().isEmpty()) {
                throw new Rejection("match.bad-invite");
            }
            return new TableCommand.JoinMatch(
                    player.id(),
                    at,
                    pledge == null ? null : Characters.strip(pledge).toLowerCase(Locale.ROOT),
                    guest);
        }));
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

    public Game<?, ?, ?> decline(Player player, long number, Guard guard) {
        return give(player, number, guard, (match, at) -> new TableCommand.DeclineMatch(player.id(), at));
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
    <S extends GameState> Game<?, ?, ?> move(
            Player player, long number, Hosted<S, ?, ?> hosted, String move, Map<String, ?> arguments, Guard guard) {
        Integer expected = guard.expectedVersion();
        return followed(table.give(player, number, new Guard(guard.key(), null), hosted, (game, at) -> {
            Match<S> match = requireMember(player, number, game.state());
            if (expected != null
                    && (expected < 1
                            || expected > game.version()
                            || game.stateAt(expected).timer().turn()
                                    != match.timer().turn())) {
                throw Rejection.conflict("game.stale", number, game.version(), expected);
            }
            return hosted.at(game.rules()).move(match, player.id(), at, move, arguments);
        }));
    }

    private Game<?, ?, ?> give(
            Player player, long number, Guard guard, BiFunction<Match<?>, Instant, TableCommand> command) {
        return followed(table.give(
                player, number, guard, (match, at) -> command.apply(requireMember(player, number, match), at)));
    }

    private void admit(List<UUID> bots) {
        if (!bots.isEmpty() && store.read(tx -> Roster.namesOf(tx, bots)).size() < bots.size()) {
            store.change(tx -> bots.forEach(bot -> Players.admit(tx, new Player(bot, "bot", Times.now(clock)))));
        }
    }

    private UUID opponent(Player host, String name) {
        Player opponent = players.named(name);
        Account account = store.read(tx -> Account.of(tx, opponent.id()));
        if (opponent.id().equals(host.id()) || Bots.includes(opponent.id()) || account.isBarred()) {
            throw new Rejection("match.bad-opponent", opponent.name());
        }
        return opponent.id();
    }

    private Game<?, ?, ?> followed(Game<?, ?, ?> game) {
        referee.follow(game);
        return game;
    }

    private static <M extends Match<?>> M requireMember(Player player, long number, M match) {
        if (match.seatOf(player.id()) == 0
                && !match.absent().contains(player.id())
                && !match.agreed().host().equals(player.id())) {
            throw new Rejection("game.not-yours", number);
        }
        return match;
    }
}
