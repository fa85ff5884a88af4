package dev.rollbook.games.competition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.webhooks.Deliveries;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Reason;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Phase;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.store.Settings;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.tasks.TaskQueue;
import dev.rollbook.testing.ForwardingBackend;
import dev.rollbook.testing.Postgres;
import dev.rollbook.testing.Receiver;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestClock;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;
import tools.jackson.databind.JsonNode;

/**
 * A league of twelve bots and its cup, on a test clock. A node dies between two writes, chosen at random, after which
 * nothing of it reaches the store, and a new one takes its place.
 */
class SeasonTest {
    private static final TestClock CLOCK = new TestClock();
    private static final Duration ROUND = Duration.ofHours(1);

    static class OneClock {
        @Bean
        @Primary
        Clock testClock() {
            return CLOCK;
        }
    }

    private final Random random = new Random(20);
    private final List<TestStore> nodes = new ArrayList<>();
    private final List<AtomicInteger> writesLeft = new ArrayList<>();
    private final Receiver receiver = new Receiver();
    private Settings settings;
    private int kills;

    @TempDir
    Path home;

    @AfterEach
    void close() {
        nodes.forEach(TestStore::close);
        receiver.close();
    }

    @Test
    @Tag("slow")
    void throughKillsAndARestore() {
        holdTheSeason(TestStore.h2(home.resolve("store")), 1);
    }

    @Test
    @Tag("postgres")
    void theSameOnTwoNodes() {
        holdTheSeason(Postgres.newDatabase(home.resolve("store")), 2);
    }

    private void holdTheSeason(Settings chosen, int size) {
        settings = chosen;
        IntStream.range(0, size).forEach(node -> {
            writesLeft.add(new AtomicInteger(Integer.MAX_VALUE));
            nodes.add(start(writesLeft.get(node)));
        });
        Random faults = new Random(21);
        receiver.addedBy(TestShell.english(nodes.get(0))).answer(() -> faults.nextInt(4) == 0 ? 503 : 204);
        long league =
                run("competition new league duel roundSeconds=3600").get("game").asLong();
        IntStream.range(0, 12)
                .forEach(bot -> run("competition add "
                        + nodes.get(0).player("bot-" + (char) ('a' + bot)).name()));
        run("competition start");

        playUntil(league, 4);
        run("backup --file " + home.resolve("backup"));
        playUntil(league, 6);
        run("restore --file " + home.resolve("backup"));
        JsonNode over = playUntil(league, 12);
        long cup = run("competition new knockout duel roundSeconds=3600 from=" + league)
                .get("game")
                .asLong();
        run("competition start");
        JsonNode won = playUntil(cup, 4);

        assertThat(kills).isGreaterThan(10);
        assertThat(over.get("fixtures"))
                .hasSize(66)
                .allMatch(one ->
                        one.get("games").size() == 1 && !one.get("result").isNull());
        assertThat(over.get("fixtures").findValuesAsString("cause")).contains("played", "walkover");
        assertThat(over.get("table")
                        .valueStream()
                        .map(row -> row.get("rank") + " " + row.get("player").asString() + " " + row.get("points")))
                .containsExactlyInAnyOrderElementsOf(tableFromTheMatches(league, cup));
        assertThat(won.get("entrants")).hasSize(8);
        assertThat(won.get("winners")).hasSize(1);
        assertThat(nodes.get(0).verifyAll().flaws()).isEmpty();
        checkWebhooks(List.of(over, won));
    }

    private void checkWebhooks(List<JsonNode> competitions) {
        List<String> wanted = new ArrayList<>();
        for (JsonNode one : competitions) {
            IntStream.rangeClosed(1, one.get("rounds").asInt())
                    .forEach(round -> wanted.add("round.begun " + one.get("game") + " " + round));
            wanted.add("competition.over " + one.get("game") + " " + one.get("rounds"));
            one.get("fixtures")
                    .valueStream()
                    .filter(fixture -> fixture.at("/result/cause").asString().equals("played"))
                    .forEach(fixture -> wanted.add("match.ended " + fixture.get("game") + " "));
        }
        assertThat(receiver.tries()).anyMatch(one -> one.status() == 503);
        assertThat(receiver.taken().stream()
                        .map(Receiver.Delivery::json)
                        .map(news -> news.get("type").asString() + " " + news.at("/data/game") + " "
                                + news.at("/data/round").asString("")))
                .containsAll(wanted);
    }

    /** From what the players of each match were shown, with none of the competition's own code. */
    private List<String> tableFromTheMatches(long league, long cup) {
        Map<String, Map<String, Integer>> points = new HashMap<>();
        for (Map<String, Object> row :
                nodes.get(0).query("SELECT id FROM games WHERE id > ? AND id < ?", league, cup)) {
            Game<?, ?, ?> game = nodes.get(0).get(Games.class).load((Long) row.get("id"));
            HostedMatch<?> hosted = HostedMatch.of(game).orElseThrow();
            List<UUID> both = hosted.match().house().reserved();
            List<UUID> sat = hosted.match().players();
            List<UUID> winners = sat.size() < 2
                    ? sat
                    : hosted.placing().winners().stream()
                            .map(seat -> sat.get(seat - 1))
                            .toList();
            for (int own = 0; own < 2; own++) {
                int earned = winners.size() == 1 ? (winners.contains(both.get(own)) ? 3 : 0) : sat.size() / 2;
                assertThat(points.computeIfAbsent(name(both.get(own)), any -> new HashMap<>())
                                .put(name(both.get(1 - own)), earned))
                        .isNull();
            }
        }
        ToIntFunction<String> total = player ->
                points.get(player).values().stream().mapToInt(earned -> earned).sum();
        ToIntFunction<String> merit = player -> 10_000 * total.applyAsInt(player)
                + points.get(player).entrySet().stream()
                        .mapToInt(against -> (total.applyAsInt(against.getKey()) == total.applyAsInt(player)
                                        ? 100 * against.getValue()
                                        : 0)
                                + against.getValue() / 3)
                        .sum();
        return points.keySet().stream()
                .map(player -> 1
                        + points.keySet().stream()
                                .filter(other -> merit.applyAsInt(other) > merit.applyAsInt(player))
                                .count()
                        + " " + player + " " + total.applyAsInt(player))
                .toList();
    }

    /** Until that round has begun or it is over, and every webhook is delivered. Nodes die only in here. */
    private JsonNode playUntil(long number, int round) {
        writesLeft.forEach(left -> left.set(1 + random.nextInt(150)));
        Waits.until("round " + round, () -> Boolean.TRUE.equals(onANode(node -> step(node, number, round))));
        for (int node = 0; node < nodes.size(); node++) {
            replace(node, Integer.MAX_VALUE);
        }
        return run("competition show " + number);
    }

    private boolean step(TestStore node, long number, int round) {
        node.get(TaskQueue.class).startWhatIsDue();
        node.get(Steward.class).caughtUp(number);
        node.get(TaskQueue.class).doWhatIsDue(node.get(Deliveries.class));
        if (node.query("SELECT id FROM tasks WHERE reaction <> 'turn-reminder'").size() > 0) {
            CLOCK.pass(Duration.ofSeconds(10));
            return false;
        }
        Game<Competition, ?, ?> game = node.get(Steward.class).caughtUp(number);
        if (game.state().isOver() || game.state().round() >= round) {
            return true;
        }
        for (Fixture fixture : game.state().waiting()) {
            Optional<Long> match = node.get(Store.class)
                    .read(tx -> Journal.numberOf(
                            tx,
                            FixtureMatches.idOfNext(
                                    node.get(Games.class).header(number).id(), fixture)));
            if (match.isEmpty()) {
                return false;
            }
            attend(node, fixture, match.get());
        }
        if (node.get(Steward.class)
                .caughtUp(number)
                .state()
                .waiting()
                .equals(game.state().waiting())) {
            CLOCK.pass(ROUND.dividedBy(4));
        }
        return false;
    }

    /** One player in eight stays away. */
    private void attend(TestStore node, Fixture fixture, long number) {
        Tabletop table = new Tabletop(node);
        for (UUID player : table.match(number).absent()) {
            if (!table.match(number).isOver()
                    && new Random(31L * fixture.number() + name(player).hashCode() * 1_000_003L).nextInt(800) % 8 > 0) {
                node.get(Matches.class).join(node.get(Players.class).get(player), number, null, null, Guard.NONE);
            }
        }
        while (table.match(number).phase() == Phase.PLAYING) {
            HostedMatch<?> hosted =
                    HostedMatch.of(node.get(Games.class).load(number)).orElseThrow();
            int seat = hosted.awaited().get(0);
            Move move = botMove(node, node.get(Games.class).load(number), seat);
            table.move(
                    node.get(Players.class).get(hosted.match().players().get(seat - 1)),
                    number,
                    move.name(),
                    move.arguments());
        }
    }

    /** Now and then a bot gives up, which keeps the season short. */
    private <S extends GameState> Move botMove(TestStore node, Game<S, ?, ?> game, int seat) {
        return random.nextInt(15) == 0
                ? Move.of("resign")
                : node.get(GameTypes.class).of(game.rules()).botMove(game.state(), seat, random);
    }

    private <T> T onANode(Function<TestStore, T> work) {
        int node = random.nextInt(nodes.size());
        try {
            return work.apply(nodes.get(node));
        } catch (StorageFailure e) {
            assertThat(writesLeft.get(node).get()).as(e.toString()).isNegative();
            return null;
        } finally {
            if (writesLeft.get(node).get() < 0) {
                kills++;
                replace(node, 1 + random.nextInt(150));
            }
        }
    }

    private void replace(int node, int writes) {
        writesLeft.get(node).set(-1);
        nodes.get(node).close();
        writesLeft.set(node, new AtomicInteger(Integer.MAX_VALUE));
        nodes.set(node, start(writesLeft.get(node)));
        nodes.get(node).count("games");
        writesLeft.get(node).set(writes);
    }

    private TestStore start(AtomicInteger left) {
        return new TestStore(
                settings,
                new ForwardingBackend(settings.backend()) {
                    @Override
                    public void checkRoom(long fromReserve) {
                        if (left.decrementAndGet() < 0) {
                            throw new StorageFailure(Reason.of("store.closed"), null);
                        }
                    }
                },
                OneClock.class);
    }

    private String name(UUID player) {
        return nodes.get(0).get(Players.class).get(player).name();
    }

    private JsonNode run(String command) {
        return TestShell.english(nodes.get(0))
                .run((command + " --json").split(" "))
                .succeeded()
                .json();
    }
}
