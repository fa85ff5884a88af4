package dev.rollbook.benchmark;

import static dev.rollbook.benchmark.Comparison.repeat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * Duels beside races, as a door plays them: by the names of their moves, each with a key, and with the answer worked
 * out. Sixteen games are in play at a time, and the time ends only once the follower is level.
 */
final class Duels {

    private static final int TABLES = 16;

    private record Pair(Player host, Player guest) {}

    private final TestStore store;
    private final GenericPlay play;
    private final GameViews views;
    private final AtomicLong commands = new AtomicLong();
    private int players;

    private Duels(TestStore store) {
        this.store = store;
        this.play = store.get(GenericPlay.class);
        this.views = store.get(GameViews.class);
    }

    static void besideRaces(Path scratch) throws Exception {
        try (TestStore store = TestStore.with(TestStore.h2(scratch))) {
            Duels club = new Duels(store);
            new Comparison()
                    .timed("Races", () -> club.secondsForACommand(pair -> repeat(6, () -> club.race(pair.host()))))
                    .timed("Duels", () -> club.secondsForACommand(pair -> repeat(2, () -> club.duel(pair))))
                    .run(Throughput.WARM_UPS, Throughput.ROUNDS)
                    .printRates("16 games at a time, commands a second", 1)
                    .printSpeed("Duels", "Races");
            Check.equal(store.verifyAll().failed(), 0);
        }
    }

    /** The players are new each time, since a pair that has met too often in a day is no longer rated. */
    private double secondsForACommand(Together.Session<Pair> session) throws Exception {
        List<Pair> pairs = Stream.generate(() -> new Pair(newPlayer(), newPlayer()))
                .limit(TABLES)
                .toList();
        commands.set(0);
        double seconds = Comparison.each(1, () -> {
            Together.run(pairs, session);
            store.get(Follower.class).catchUp();
        });
        return seconds / commands.get();
    }

    private void race(Player player) {
        Game<?, ?, ?> race = start(player, "race", Map.of("names", "pobi,woni,jun", "rounds", 9, "stepped", true));
        while (!race.state().isOver()) {
            race = move(player, race, "advance", Map.of());
        }
    }

    private void duel(Pair pair) {
        List<Player> seats = List.of(pair.host(), pair.guest());
        Game<?, ?, ?> duel = start(pair.host(), "duel", Map.of());
        String invite = store.get(GameLinks.class)
                .of(duel.number(), GameLink.Kind.INVITE)
                .orElseThrow();
        for (Player player : seats) {
            answer(player, store.get(Matches.class).join(player, duel.number(), invite, null, Throughput.keyed()));
        }
        for (Player player : seats) {
            move(player, duel, "line-up", Map.of("team", Tabletop.TEAM));
        }
        for (int turn = 0; !duel.state().isOver(); turn++) {
            duel = move(seats.get(turn % 2), duel, "strike", Map.of());
        }
    }

    private Game<?, ?, ?> start(Player player, String type, Map<String, ?> options) {
        return answer(
                player,
                play.start(player, store.get(GameTypes.class).named(type), options, Seed.random(), Throughput.keyed()));
    }

    private Game<?, ?, ?> move(Player player, Game<?, ?, ?> game, String move, Map<String, ?> arguments) {
        return answer(player, play.move(player, game.number(), move, arguments, Throughput.keyed()));
    }

    private Game<?, ?, ?> answer(Player player, Game<?, ?, ?> game) {
        views.afterCommand(game, new Viewer(player, Language.EN));
        commands.incrementAndGet();
        return game;
    }

    private Player newPlayer() {
        return store.player("player " + ++players);
    }
}
