package dev.rollbook.benchmark;

import static dev.rollbook.benchmark.Comparison.repeat;

import dev.rollbook.engine.Rulebook;
import dev.rollbook.engine.Sha256;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceEntry;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredCommand;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.projections.Projector;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.axonframework.eventhandling.GenericDomainEventMessage;
import org.hibernate.jdbc.ReturningWork;

/**
 * Rollbook's real path beside Axon and plain JDBC, each on an H2 file of its own with the same settings. Each of
 * Rollbook's commands has an idempotency key, and its time ends only once the follower is level.
 */
final class Throughput {

    private static final String CARS = "pobi,woni,jun";
    private static final int PLAYERS = 16;

    /** On two cores the compiler needs this long, and until it is done it takes one of them. */
    static final int WARM_UPS = Integer.getInteger("warmUps", 40);

    static final int ROUNDS = Integer.getInteger("rounds", 11);

    private Throughput() {}

    static void storingGames(Path scratch) throws Exception {
        int games = 256;
        try (TestStore ours = TestStore.with(TestStore.h2(scratch.resolve("rollbook")));
                AxonJournal axon = new AxonJournal(scratch.resolve("axon"));
                JdbcJournal jdbc = new JdbcJournal(scratch.resolve("jdbc"))) {
            Player player = ours.player("ash");
            var game = ours.race(player, CARS, 95, null);
            Check.equal(game.version(), 100);
            new Comparison()
                    .side("Rollbook", () -> {
                        repeat(games, () -> start(ours, player, 95, false));
                        ours.get(Follower.class).catchUp();
                    })
                    .side(
                            "Axon",
                            () -> repeat(
                                    games,
                                    () -> axon.append(
                                            AxonJournal.messages(Ids.next().toString(), 0, game.events()))))
                    .side("JDBC", () -> repeat(games, () -> jdbc.store(game)))
                    .run(WARM_UPS, ROUNDS)
                    .printRates("Storing games of 100 events, events a second", games * 100L)
                    .printSpeed("Rollbook", "Axon")
                    .printSpeed("Rollbook", "JDBC");
        }
    }

    /** Each player starts races of nine rounds and plays them a round at a time: ten commands a race. */
    static void smallCommands(Path scratch) throws Exception {
        int races = 8;
        try (TestStore ours = TestStore.with(TestStore.h2(scratch.resolve("rollbook")));
                AxonJournal axon = new AxonJournal(scratch.resolve("axon"))) {
            List<Player> players = IntStream.range(0, PLAYERS)
                    .mapToObj(i -> ours.player("player " + i))
                    .toList();
            var model = steppedRace(ours, players.get(0));
            new Comparison()
                    .side("Rollbook", () -> {
                        Together.run(players, player -> repeat(races, () -> steppedRace(ours, player)));
                        ours.get(Follower.class).catchUp();
                    })
                    .side(
                            "Axon",
                            () -> Together.run(players, player -> repeat(races, () -> appendByCommand(axon, model))))
                    .run(WARM_UPS, ROUNDS)
                    .printRates("16 players sending small commands, commands a second", PLAYERS * races * 10L)
                    .printSpeed("Rollbook", "Axon");
            Check.equal(ours.verifyAll().failed(), 0);
        }
    }

    static void reading(Path scratch) throws Exception {
        int games = 20_000;
        long events = games * 10L;
        try (TestStore ours = TestStore.with(TestStore.h2(scratch.resolve("rollbook")));
                AxonJournal axon = new AxonJournal(scratch.resolve("axon"))) {
            ours.get(Simulator.class).run(new RaceBot(3, 5), games, Seed.chosenOrRandom("benchmark"), Meter.SILENT);
            copy(ours, axon, games);
            ReturningWork<Long> jdbc = connection -> JdbcJournal.read(connection, games);
            Comparison.Work rebuild = () ->
                    Check.equal(ours.get(Rebuilder.class).rebuild(Meter.SILENT).events(), events);
            Comparison.Work emptyProjections =
                    () -> ours.get(Projector.class).tableNames().forEach(table -> ours.sql("TRUNCATE TABLE " + table));
            new Comparison()
                    .side("Rollbook", () -> Check.equal(readAll(ours, games), events))
                    .side("Axon", () -> Check.equal(axon.read(), events))
                    .side(
                            "JDBC",
                            () -> Check.equal(
                                    ours.get(Store.class).read(tx -> tx.jpa().doReturningWork(jdbc)), events))
                    .side("verify --all", () -> Check.equal(ours.verifyAll().failed(), 0))
                    .side("rebuild", rebuild)
                    .side("rebuild from empty tables", emptyProjections, rebuild)
                    .run(2, 5)
                    .printRates("Reading and decoding the whole journal, events a second", events)
                    .printSpeed("Rollbook", "Axon")
                    .printSpeed("Rollbook", "JDBC")
                    .printSpeed("verify --all", "JDBC")
                    .printSpeed("rebuild", "JDBC")
                    .printSpeed("rebuild from empty tables", "JDBC");
        }
    }

    private static Game<RaceState, RaceCommand, RaceEvent> steppedRace(TestStore store, Player player) {
        var race = start(store, player, 9, true);
        while (!race.state().isOver()) {
            race = store.get(Play.class)
                    .act(player, RaceRules.LATEST, race.number(), state -> new AdvanceRace(1), keyed());
        }
        return race;
    }

    private static Game<RaceState, RaceCommand, RaceEvent> start(
            TestStore store, Player player, int rounds, boolean stepped) {
        StartRace race = new StartRace(RaceEntry.names(CARS), rounds, stepped);
        return store.get(Play.class).start(player, RaceRules.LATEST, race, Seed.random(), keyed());
    }

    /** A random key, as a browser sends. */
    static Guard keyed() {
        String key = UUID.randomUUID().toString();
        return new Guard(new Guard.Key(key, Sha256.of(key)), null);
    }

    private static void appendByCommand(AxonJournal axon, Game<?, ?, ?> model) {
        String game = Ids.next().toString();
        int version = 0;
        for (StoredCommand command : model.stored().commands()) {
            axon.append(AxonJournal.messages(
                    game, version, model.events().subList(version, version + command.eventCount())));
            version += command.eventCount();
        }
    }

    private static long readAll(TestStore store, long games) {
        AtomicLong events = new AtomicLong();
        forEachPage(
                store,
                games,
                page -> page.forEach(game -> events.addAndGet(game.events().size())));
        return events.get();
    }

    private static void copy(TestStore from, AxonJournal to, long games) {
        forEachPage(from, games, page -> {
            List<GenericDomainEventMessage<?>> messages = new ArrayList<>();
            page.forEach(game -> messages.addAll(
                    AxonJournal.messages(game.stored().header().id().toString(), 0, game.events())));
            to.append(messages);
        });
    }

    /** Opening a game decodes its events and folds them too, which the other sides do not. */
    private static void forEachPage(TestStore store, long games, Consumer<List<? extends Game<?, ?, ?>>> visitor) {
        Rulebook rulebook = store.get(Rulebook.class);
        store.get(Store.class).read(tx -> {
            Journal.forEachPage(
                    tx,
                    1,
                    games,
                    page -> visitor.accept(page.games().stream()
                            .map(game -> Game.open(game, rulebook))
                            .toList()));
            return games;
        });
    }
}
