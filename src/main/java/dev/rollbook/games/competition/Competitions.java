package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.competition.CompetitionProjection.CompetitionRow;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionCommand.Add;
import dev.rollbook.games.competition.rules.CompetitionCommand.Appoint;
import dev.rollbook.games.competition.rules.CompetitionCommand.Cancel;
import dev.rollbook.games.competition.rules.CompetitionCommand.Join;
import dev.rollbook.games.competition.rules.CompetitionCommand.Leave;
import dev.rollbook.games.competition.rules.CompetitionCommand.Open;
import dev.rollbook.games.competition.rules.CompetitionCommand.Remove;
import dev.rollbook.games.competition.rules.CompetitionCommand.Rule;
import dev.rollbook.games.competition.rules.CompetitionCommand.Start;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.record.store.Store;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What people do with a competition. Each method returns it with the matches open that the command called for. */
@Component
public final class Competitions {

    /** Who asks. The operator may organise any competition, and its record then says so. */
    public record Asker(@Nullable Player player, @Nullable Actor operator, Guard guard) {

        boolean organises(Competition competition) {
            return player != null && competition.people().organisers().contains(player.id());
        }
    }

    private final Play play;
    private final Games games;
    private final GameTypes types;
    private final Players players;
    private final GameLinks links;
    private final Standings standings;
    private final Steward steward;
    private final Follower follower;
    private final Store store;
    private final Clock clock;

    Competitions(
            Play play,
            Games games,
            GameTypes types,
            Players players,
            GameLinks links,
            Standings standings,
            Steward steward,
            Follower follower,
            Store store,
            Clock clock) {
        this.play = play;
        this.games = games;
        this.types = types;
        this.players = players;
        this.links = links;
        this.standings = standings;
        this.steward = steward;
        this.follower = follower;
        this.store = store;
        this.clock = clock;
    }

    /** Those that a player organises or has entered, or for null all. */
    public List<CompetitionRow> list(@Nullable Player player) {
        return follower.read(tx -> CompetitionProjection.list(tx, player));
    }

    public Game<Competition, ?, ?> open(Player organiser, NewCompetition wanted, Words words, Guard guard) {
        Open open = new Open(organiser.id(), wanted.terms(types, games, words, Times.now(clock)));
        var blank = Game.blank(Ids.nextWhole(), CompetitionRules.V1, organiser.id(), Seed.random());
        return steward.caughtUp(
                play.start(organiser, blank, open, guard.and(GameLinks::invite)).number());
    }

    /** An organiser needs no invitation. */
    public Game<Competition, ?, ?> join(Player player, long number, @Nullable String invite, Guard guard) {
        boolean invited = links.invites(invite, number);
        return give(player, number, CurrentGames.joining(player, guard), competition -> {
            if (!invited && !competition.people().organisers().contains(player.id())) {
                throw new Rejection("match.bad-invite");
            }
            return new Join(player.id());
        });
    }

    public Game<Competition, ?, ?> leave(Player player, long number, Guard guard) {
        steward.caughtUp(number);
        return give(player, number, guard, competition -> new Leave(Times.now(clock), player.id()));
    }

    public Game<Competition, ?, ?> add(Asker asker, long number, String name) {
        return organise(asker, number, "add", (by, competition) -> new Add(by, member(name)));
    }

    public Game<Competition, ?, ?> remove(Asker asker, long number, String name) {
        return organise(
                asker,
                number,
                "remove",
                (by, competition) -> new Remove(by, players.named(name).id()));
    }

    public Game<Competition, ?, ?> appoint(Asker asker, long number, String name) {
        return organise(asker, number, "appoint", (by, competition) -> new Appoint(by, member(name)));
    }

    public Game<Competition, ?, ?> start(Asker asker, long number, boolean byRating) {
        steward.withdrawBarredPlayers();
        return organise(asker, number, "start", (by, competition) -> {
            List<UUID> entrants = competition.people().entrants();
            List<UUID> seeds = byRating ? standings.byRating(competition.terms().type(), entrants) : null;
            return new Start(by, Times.now(clock), seeds);
        });
    }

    public Game<Competition, ?, ?> cancel(Asker asker, long number) {
        return organise(asker, number, "cancel", (by, competition) -> new Cancel(by));
    }

    public Game<Competition, ?, ?> rule(Asker asker, long number, WantedRuling wanted) {
        return organise(
                asker,
                number,
                "rule",
                (by, competition) -> new Rule(Times.now(clock), wanted.by(by, competition, players)));
    }

    /** The old link then opens nothing. */
    public Game<Competition, ?, ?> renewLink(Asker asker, long number) {
        Game<Competition, ?, ?> game = toOrganise(asker, number);
        links.withdraw(number, GameLink.Kind.INVITE);
        links.issue(number, GameLink.Kind.INVITE);
        return game;
    }

    private Game<Competition, ?, ?> organise(
            Asker asker,
            long number,
            String action,
            BiFunction<@Nullable UUID, Competition, CompetitionCommand> command) {
        if (asker.organises(toOrganise(asker, number).state())) {
            UUID by = requireNonNull(asker.player()).id();
            return give(asker.player(), number, asker.guard(), competition -> command.apply(by, competition));
        }
        Actor operator = requireNonNull(asker.operator());
        Guard recorded = asker.guard()
                .evenIfBanned()
                .and((tx, game) ->
                        AdminLog.add(tx, operator, "competition-" + action, "#" + number, AdminLog.DONE, null));
        // The operator is no player, so their idempotency key is kept under the owner.
        Player owner = players.get(games.header(number).player());
        return give(owner, number, recorded, competition -> command.apply(null, competition));
    }

    private Game<Competition, ?, ?> toOrganise(Asker asker, long number) {
        Game<Competition, ?, ?> game = steward.caughtUp(number);
        if (asker.operator() == null && !asker.organises(game.state())) {
            throw new Rejection("auth.organiser-only");
        }
        return game;
    }

    private Game<Competition, ?, ?> give(
            @Nullable Player giver, long number, Guard guard, Function<Competition, CompetitionCommand> command) {
        steward.give(giver, number, guard, command);
        return steward.caughtUp(number);
    }

    private UUID member(String name) {
        Player player = players.named(name);
        Account account = store.read(tx -> Account.of(tx, player.id()));
        if (Bots.includes(player.id()) || account.isBarred()) {
            throw new Rejection("competition.not-a-member", player.name());
        }
        return player.id();
    }
}
