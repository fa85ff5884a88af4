package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Lists;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.matches.Sharing;
import dev.rollbook.proof.audit.GameFinder;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Receipt;
import dev.rollbook.record.journal.Backlog;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.Activity;
import dev.rollbook.record.projections.Counting;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.record.store.FaultyBackend.Step;
import dev.rollbook.record.tasks.Reaction;
import dev.rollbook.record.tasks.StoredMove;
import dev.rollbook.record.tasks.Task;
import dev.rollbook.record.tasks.TaskQueue;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Interleaves moves, reads, the follower, queued work and kills: on PostgreSQL between two nodes. Each read is compared
 * with a store that is rebuilt from nothing but the journal. Repeat a run with {@code -Drollbook.seed}.
 */
@Tag("journal")
class FollowerSimulationTest {

    private static final List<String> NOT_DERIVED =
            List.of("players", "games", "commands", "events", "counters", "voided_games", "current_games");

    /** Answers each ending with a calculation of the game's number, which the test can count. */
    record Clerk(Play play, Players players) implements Reaction {
        @Override
        public String name() {
            return "clerk";
        }

        @Override
        public List<Task> tasksFor(StoredMove move) {
            return move.endsGame() && !move.gameType().equals("calculator")
                    ? List.of(new Task(this, "", move.gameNumber(), move.command(), "" + move.gameNumber()))
                    : List.of();
        }

        @Override
        public void perform(Task task) {
            Player clerk = players.findOrRegister("clerk");
            var blank = Game.blank(CalculatorRules.LATEST, clerk.id(), Seed.random());
            play.start(clerk, blank, new Calculate(task.payload()), Guard.NONE.and((tx, game) -> task.finish(tx)));
        }
    }

    private record Node(TestStore store, FaultyBackend backend) {}

    @TempDir
    Path home;

    private final List<Node> nodes = new ArrayList<>();
    private final Set<String> reached = new HashSet<>();
    private Instant now = Instant.parse("2027-03-01T23:00:00Z");
    private Random random;
    private Settings settings;
    private TestStore rebuilt;
    private List<Player> players;

    static LongStream seeds() {
        Long chosen = Long.getLong("rollbook.seed");
        return chosen != null
                ? LongStream.of(chosen)
                : LongStream.rangeClosed(1, Integer.getInteger("rollbook.simulations", 3));
    }

    @AfterEach
    void close() {
        nodes.forEach(node -> node.store().close());
        rebuilt.close();
    }

    @Test
    void aShortRun() {
        simulate(0, 3);
    }

    @Tag("slow")
    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aLongRun(long seed) {
        simulate(seed, 12);
        assertThat(reached).contains("a read of a backlog", "a kill with a backlog");
    }

    private void simulate(long seed, int kills) {
        random = new Random(seed);
        settings = TestStore.settingsFor(home.resolve("live"));
        Settings apart = TestStore.settingsFor(home.resolve("rebuilt"));
        rebuilt = new TestStore(apart, apart.backend(), TestClock.class);
        do {
            nodes.add(startNode());
        } while (nodes.size() < 2 && settings.databaseUrl() != null);
        players = Stream.of("ash", "misty", "brock").map(anyNode()::player).toList();
        anyNode().get(Simulator.class).run(new RaceBot(2, 2), 2, Seed.chosenOrRandom("bots"), Meter.SILENT);

        for (int kill = 0; kill < kills; kill++) {
            for (int step = 0; step < 8; step++) {
                pass(Duration.ofSeconds(random.nextInt(random.nextBoolean() ? 15 : 400)));
                move(anyNode());
                switch (random.nextInt(6)) {
                    case 0 -> anyNode().get(Follower.class).catchUp();
                    case 1 -> work(anyNode());
                    case 2 -> move(anyNode());
                    default -> compareOneRead();
                }
            }
            killANode();
            compareOneRead();
        }

        anyNode().get(Rebuilder.class).rebuild(Meter.SILENT);
        pass(Duration.ofHours(1));
        work(anyNode());
        assertThat(anyNode().verifyAll().flaws()).isEmpty();
        List<String> endings = column("""
                SELECT '{"input":"' || g.id || '"}' FROM games g JOIN game_summaries s ON s.game_id = g.id
                WHERE s.status <> 'playing' AND g.type <> 'calculator' AND g.id > 2""");
        assertThat(column("SELECT payload FROM commands WHERE type = 'Calculate'"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(endings);
    }

    private void move(TestStore node) {
        int who = random.nextInt(players.size());
        Player player = players.get(who);
        Tabletop table = new Tabletop(node);
        Game<?, ?, ?> earlier = node.get(Games.class).load(recentGame());
        switch (random.nextInt(7)) {
            case 0 -> node.race(player, "a,b,c" + random.nextInt(3), 2, null);
            case 1 -> node.steppedRace(player, "a,b", 2, null);
            case 2 -> table.duel(player, players.get((who + 1) % players.size()));
            case 3 -> table.move(player, table.duel(player, players.get(who == 0 ? 1 : 0)), "resign", Map.of());
            default -> goOn(node, earlier);
        }
    }

    private void goOn(TestStore node, Game<?, ?, ?> game) {
        Player owner = node.get(Players.class).ownerOf(game.stored());
        Voids voids = node.get(Voids.class);
        if (!game.state().isOver() && game.type().equals("race")) {
            node.advance(owner, game.number(), 1);
        } else if (!game.state().isOver()) {
            new Tabletop(node).move(owner, game.number(), "resign", Map.of());
        } else if (voids.on(game.number()).voided()) {
            voids.lift(Actor.inShell(), game.number());
        } else {
            voids.declare(Actor.inShell(), game.number(), "a test");
        }
    }

    private static void work(TestStore node) {
        node.get(Follower.class).catchUp();
        node.get(TaskQueue.class).doWhatIsDue(node.get(Clerk.class));
    }

    /** From some step of a move, a batch or a task on, nothing more of the node's reaches the database. */
    private void killANode() {
        Node victim = nodes.remove(random.nextInt(nodes.size()));
        Step fatal = List.of(Step.BEFORE_STATEMENT, Step.BEFORE_COMMIT, Step.AFTER_COMMIT)
                .get(random.nextInt(3));
        AtomicInteger left = new AtomicInteger(random.nextInt(fatal == Step.BEFORE_STATEMENT ? 40 : 4));
        Player player = players.get(random.nextInt(players.size()));
        victim.backend().failWhen(step -> (step == fatal ? left.decrementAndGet() : left.get()) < 0);
        while (left.get() >= 0) {
            try {
                victim.store().race(player, "a,b", 1, null);
                work(victim.store());
            } catch (StorageFailure killed) {
                assertThat(left.get()).isNegative();
            }
        }
        victim.store().close();
        nodes.add(startNode());
        if (!anyNode().get(Store.class).read(Backlog::isEmpty)) {
            reached.add("a kill with a backlog");
        }
    }

    /** One reader only, since it would catch up for the next. */
    private void compareOneRead() {
        Player player = players.get(random.nextInt(players.size()));
        long number = recentGame();
        StoredGame game = anyNode().get(Games.class).record(number);
        List<Function<TestStore, Object>> readers = List.of(
                on -> on.get(GameLists.class).list(GameFilter.of(null, null), 99, 0),
                on -> on.get(GameLists.class).list(GameFilter.of(player.id(), null), 99, 0),
                on -> on.get(Standings.class).of("race", Period.ALWAYS, 99, 0),
                on -> on.get(Standings.class).of("duel", Period.ALWAYS, 99, 0),
                on -> on.get(Standings.class).of("race", Period.of("2027-03-01", "2027-03-02T00:30"), 99, 0),
                on -> on.get(Activity.class).totals(),
                on -> on.get(Lobby.class).of(player),
                on -> on.get(RaceHistory.class).of(player.id(), "a", null, 99),
                on -> on.get(CurrentGames.class).number(player, CurrentGames.ANY_TYPE),
                on -> on.get(Sharing.class).isMember(player, number, game.header()),
                on -> on.get(GameFinder.class).holding(new Receipt(game.receipt())),
                on -> on.get(Counting.class).whyNot(on.get(Games.class).load(number)));
        int reader = random.nextInt(readers.size());
        if (!anyNode().get(Store.class).read(Backlog::isEmpty)) {
            reached.add("a read of a backlog");
        }

        Object answer = readers.get(reader).apply(anyNode());

        rebuildFromTheJournal();
        assertThat(answer).as("reader %d", reader).isEqualTo(readers.get(reader).apply(rebuilt));
    }

    private void rebuildFromTheJournal() {
        Store live = anyNode().get(Store.class);
        List<String> tables =
                Lists.join(NOT_DERIVED, rebuilt.get(Projector.class).tableNames());
        rebuilt.get(Store.class).change(tx -> {
            for (int i = tables.size() - 1; i >= 0; i--) {
                tx.sql().update("DELETE FROM " + tables.get(i));
            }
            for (String table : NOT_DERIVED) {
                for (Map<String, Object> row : live.read(from -> from.sql().queryForList("SELECT * FROM " + table))) {
                    String insert = "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(row.size() - 1) + ")";
                    tx.sql().update(insert, row.values().toArray());
                }
            }
        });
        rebuilt.get(TestClock.class).set(now);
        assertThat(rebuilt.get(Rebuilder.class).rebuild(Meter.SILENT).flaws()).isEmpty();
    }

    private long recentGame() {
        return Math.max(1, anyNode().get(Store.class).read(Journal::latestNumber) - random.nextInt(4));
    }

    private List<String> column(String query) {
        return anyNode().get(Follower.class).read(tx -> tx.sql().queryForList(query, String.class));
    }

    private void pass(Duration time) {
        now = now.plus(time);
        nodes.forEach(node -> node.store().get(TestClock.class).set(now));
    }

    private TestStore anyNode() {
        return nodes.get(random.nextInt(nodes.size())).store();
    }

    private Node startNode() {
        FaultyBackend backend = new FaultyBackend(settings.backend());
        TestStore store = new TestStore(settings, backend, TestClock.class, Clerk.class);
        store.get(TestClock.class).set(now);
        return new Node(store, backend);
    }
}
