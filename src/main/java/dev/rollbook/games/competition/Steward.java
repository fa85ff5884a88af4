package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionEvent;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.play.commands.Account;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.matches.Referee;
import dev.rollbook.play.table.Bots;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Header;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Times;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.tasks.Reaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.Task;
import dev.rollbook.record.tasks.TaskQueue;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Runs a competition: it opens the matches of each round and enters their results. Every step is worked out from what
 * is stored, and refused if it has been taken, so any node may try it any number of times.
 */
@Component
public final class Steward implements Reaction {

    private static final String BARRED = """
            SELECT c.game_id, c.player_id FROM competition_players c JOIN accounts a ON a.player_id = c.player_id
            WHERE c.plays AND COALESCE(a.banned_at, a.erased_at) IS NOT NULL""";

    private final Store store;
    private final Follower follower;
    private final TaskQueue queue;
    private final Play play;
    private final Games games;
    private final GameTypes types;
    private final Matches matches;
    private final Referee referee;
    private final Clock clock;

    Steward(
            Store store,
            Follower follower,
            TaskQueue queue,
            Play play,
            Games games,
            GameTypes types,
            Matches matches,
            Referee referee,
            Clock clock) {
        this.store = store;
        this.follower = follower;
        this.queue = queue;
        this.play = play;
        this.games = games;
        this.types = types;
        this.matches = matches;
        this.referee = referee;
        this.clock = clock;
    }

    /** The competition with all that is due in it done, even if nothing keeps the time. */
    public Game<Competition, ?, ?> caughtUp(long number) {
        follower.catchUp();
        queue.doWhatIsDue(this);
        Game<Competition, ?, ?> game = load(number);
        List<Game<?, ?, ?>> overdue = game.state().waiting().stream()
                .filter(fixture -> !game.stored().imported()
                        && !requireNonNull(fixture.deadline()).isAfter(Times.now(clock)))
                .flatMap(fixture -> nextMatch(game, fixture).stream())
                .filter(match -> !match.state().isOver())
                .<Game<?, ?, ?>>map(referee::settle)
                .toList();
        return overdue.stream().anyMatch(match -> match.state().isOver()) ? caughtUp(number) : game;
    }

    /** A restore, or a kill just after a ban, can leave such a player in, so each round looks again. */
    @EventListener(Account.Barred.class)
    public void withdrawBarredPlayers() {
        record Barred(long game, UUID player) {}
        for (Barred barred : follower.read(tx -> tx.select(Barred.class, BARRED))) {
            give(barred.game(), new CompetitionCommand.Leave(Times.now(clock), barred.player()));
        }
    }

    @Override
    public String name() {
        return "competition";
    }

    /** A result that decides its own fixture and no more leaves nothing to do. */
    @Override
    public List<Task> tasksFor(StoredMove move) {
        boolean due = move.gameType().equals(CompetitionRules.TYPE)
                ? move.events().stream()
                        .anyMatch(event -> !(event instanceof CompetitionEvent.Entered
                                || (event instanceof CompetitionEvent.Played played && played.result() != null)))
                : move.endsGame() && Bots.includes(move.game().stored().header().player());
        return due ? List.of(new Task(this, "", move.gameNumber(), move.command(), "")) : List.of();
    }

    @Override
    public void perform(Task task) {
        Header header = games.header(task.game());
        if (header.type().equals(CompetitionRules.TYPE)) {
            withdrawBarredPlayers();
            Game<Competition, ?, ?> game = load(task.game());
            game.state().schedule().all().forEach(fixture -> attendTo(game, fixture));
        } else {
            store.read(tx -> Journal.wholeOf(tx, header.id()))
                    .map(this::load)
                    .ifPresent(
                            game -> attendTo(game, game.state().schedule().get(FixtureMatches.fixtureOf(header.id()))));
        }
    }

    private void attendTo(Game<Competition, ?, ?> game, Fixture fixture) {
        Fixture.Result result = fixture.result();
        boolean decidedUnplayed = result != null
                && Set.of(Fixture.Cause.RULING, Fixture.Cause.FORFEIT).contains(result.cause());
        if (fixture.isWaiting() && !game.state().isOver()) {
            followMatch(game, fixture);
        } else if (fixture.isWaiting() || decidedUnplayed) {
            nextMatch(game, fixture)
                    .filter(match -> HostedMatch.open(match).isPresent())
                    .ifPresent(match -> unlessOvertaken(() -> matches.callOff(match.number())));
        }
    }

    /** Opens the fixture's match if it has none, enters its result once it has one, and passes on a later deadline. */
    private void followMatch(Game<Competition, ?, ?> game, Fixture fixture) {
        Game<?, ?, ?> match = nextMatch(game, fixture).orElseGet(() -> open(game, fixture));
        FixtureMatches.ended(fixture, match)
                .map(ended -> new CompetitionCommand.EnterResult(Times.now(clock), fixture.number(), ended))
                .ifPresent(result -> give(game.number(), result));
        Instant deadline = requireNonNull(fixture.deadline());
        HostedMatch.open(match)
                .map(Match::deadline)
                .filter(deadline::isAfter)
                .ifPresent(earlier -> unlessOvertaken(() -> matches.putOff(match.number(), deadline)));
    }

    /** If no server ran until its deadline, the players still get a whole round's time. */
    private Game<?, ?, ?> open(Game<Competition, ?, ?> game, Fixture fixture) {
        CompetitionTerms terms = game.state().terms();
        Instant now = Times.now(clock);
        Instant deadline = requireNonNull(fixture.deadline());
        Map<String, Object> options = new HashMap<>(terms.options());
        options.put(
                "title",
                terms.title() + " · " + fixture.round() + "/" + game.state().rounds());
        options.put("closesAt", (deadline.isAfter(now) ? deadline : now.plusSeconds(terms.roundSeconds())).toString());
        return matches.arrange(
                FixtureMatches.idOfNext(game.stored().header().id(), fixture),
                types.tableForTwo(terms.type()),
                options,
                fixture.seats());
    }

    private Optional<Game<?, ?, ?>> nextMatch(Game<Competition, ?, ?> game, Fixture fixture) {
        UUID id = FixtureMatches.idOfNext(game.stored().header().id(), fixture);
        return store.read(tx -> Journal.numberOf(tx, id)).map(games::load);
    }

    private Game<Competition, ?, ?> load(long number) {
        return games.load(number).as(CompetitionRules.V1);
    }

    /** What it sets off is queued at once, so that a caller who waits for the queue waits for that too. */
    private void give(long number, CompetitionCommand command) {
        unlessOvertaken(() -> give(null, number, Guard.NONE, competition -> command));
        follower.catchUp();
    }

    /** The original of an imported one goes on elsewhere, and a command here would part the two. */
    void give(@Nullable Player giver, long number, Guard guard, Function<Competition, CompetitionCommand> command) {
        play.give(giver, number, guard, header -> {}, CompetitionRules.V1, game -> {
            if (game.stored().imported()) {
                throw Rejection.conflict("competition.imported");
            }
            return command.apply(game.state());
        });
    }

    /** A refusal means that a player or another node was quicker, and whatever they did sets off its own task. */
    private static void unlessOvertaken(Runnable step) {
        try {
            step.run();
        } catch (Rejection e) {
            if (!e.isConflict() || e.reason().code().equals("game.contended")) {
                throw e;
            }
        }
    }
}
