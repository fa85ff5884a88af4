package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.table.Seat;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two players duel through failures at every kind of step, each sending every request twice at once until it is answered. */
@Tag("journal")
class MatchFaultSimulationTest {

    private static final int TRIES = 100;

    @TempDir
    Path home;

    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicInteger keys = new AtomicInteger();
    private final AtomicInteger faults = new AtomicInteger();

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("dev.rollbook.record.store.FaultSimulationTest#seeds")
    void everyAcknowledgedCommandOfAMatchIsStoredExactlyOnce(long seed) {
        Settings settings = TestStore.settingsFor(home);
        FaultyBackend backend = new FaultyBackend(settings.backend());
        try (TestStore store = new TestStore(settings, backend)) {
            List<Player> players = List.of(store.player("ash"), store.player("misty"));
            Random random = new Random(seed);
            backend.failWhen(step -> random.nextInt(150) == 0 && faults.incrementAndGet() > 0);

            duel(store, players, seed);

            backend.heal();
            assertThat(Shown.storedIn(store))
                    .containsExactlyInAnyOrderElementsOf(acknowledged)
                    .hasSize(keys.get());
            assertThat(store.verifyAll().flaws()).isEmpty();
            assertThat(faults).hasPositiveValue();
        }
    }

    private void duel(TestStore store, List<Player> players, long seed) {
        GenericPlay play = store.get(GenericPlay.class);
        Matches matches = store.get(Matches.class);
        GameDefinition<?, ?, ?> duel = store.get(GameTypes.class).named("duel");
        long game = all(
                        players.subList(0, 1),
                        (host, guard) -> play.start(host, duel, Map.of(), Seed.chosenOrRandom("seed " + seed), guard))
                .get(0)
                .number();
        String invite = untilAnswered(
                () -> store.get(GameLinks.class).of(game, GameLink.Kind.INVITE).orElseThrow());

        all(players, (player, guard) -> matches.join(player, game, invite, Seat.pledgeOf(player.name()), guard));
        all(players, (player, guard) -> matches.reveal(player, game, player.name(), guard));
        List<Game<?, ?, ?>> answers = all(
                players, (player, guard) -> play.move(player, game, "line-up", Map.of("team", Tabletop.TEAM), guard));
        while (answers.stream().noneMatch(answer -> answer.state().isOver())) {
            answers = all(players, (player, guard) -> play.move(player, game, "smash", Map.of(), guard));
        }
    }

    private List<Game<?, ?, ?>> all(List<Player> players, BiFunction<Player, Guard, Game<?, ?, ?>> command) {
        List<CompletableFuture<Game<?, ?, ?>>> sent = new ArrayList<>();
        for (Player player : players) {
            Guard guard = new Guard(new Guard.Key("key " + keys.incrementAndGet(), "request"), null);
            for (int copy = 0; copy < 2; copy++) {
                sent.add(CompletableFuture.supplyAsync(
                        () -> untilAnswered(() -> command.apply(player, guard)), work -> new Thread(work).start()));
            }
        }
        List<Game<?, ?, ?>> answers =
                sent.stream().<Game<?, ?, ?>>map(CompletableFuture::join).toList();
        answers.forEach(answer ->
                acknowledged.add(answer.number() + " " + answer.stored().receipt()));
        return answers;
    }

    private static <T> T untilAnswered(Supplier<T> request) {
        for (int attempt = 1; ; attempt++) {
            try {
                return request.get();
            } catch (StorageFailure e) {
                if (attempt == TRIES) {
                    throw e;
                }
            }
        }
    }
}
