package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.games.pokemon.CurrentCatalogue;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.Choices;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.store.FaultyBackend.Step;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Several players at once, each on several connections, retry through failures at every kind of step. The seed decides
 * the commands and the faults; the threads' order is left to the machine. Repeat one with {@code -Drollbook.seed}.
 */
@Tag("journal")
class FaultSimulationTest {

    private static final int PLAYERS = 4;
    private static final int MOVES = 25;
    private static final int TRIES = 100;

    @TempDir
    Path home;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<Step, Integer> injected = new ConcurrentHashMap<>();

    /** The one command that each key became, as its game's number and its hash. */
    private final Map<String, String> acknowledged = new ConcurrentHashMap<>();

    private TestStore store;

    static LongStream seeds() {
        Long chosen = Long.getLong("rollbook.seed");
        return chosen != null
                ? LongStream.of(chosen)
                : LongStream.rangeClosed(1, Integer.getInteger("rollbook.simulations", 2));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void everyAcknowledgedCommandIsStoredExactlyOnce(long seed) {
        Settings settings = TestStore.settingsFor(home);
        FaultyBackend backend = new FaultyBackend(settings.backend());
        try (TestStore opened = new TestStore(settings, backend)) {
            store = opened;
            simulate(backend, new Random(seed));
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("Failed with -Drollbook.seed=" + seed + " after the faults " + injected, e);
        } finally {
            threads.shutdown();
        }
    }

    private void simulate(FaultyBackend backend, Random random) {
        List<Runnable> players = new ArrayList<>();
        for (int i = 0; i < PLAYERS; i++) {
            Player player = store.player("player " + i);
            Random choices = new Random(random.nextLong());
            players.add(() -> play(player, choices));
        }
        // Each kind of step fails within its first few turns, and after that now and then.
        Map<Step, AtomicInteger> turnsLeft = new EnumMap<>(Step.class);
        Arrays.stream(Step.values()).forEach(step -> turnsLeft.put(step, new AtomicInteger(random.nextInt(10))));
        backend.failWhen(step -> {
            boolean fails = turnsLeft.get(step).getAndDecrement() == 0 || random.nextInt(400) == 0;
            return fails && injected.merge(step, 1, Integer::sum) > 0;
        });

        players.stream()
                .map(player -> CompletableFuture.runAsync(player, threads))
                .toList()
                .forEach(CompletableFuture::join);

        backend.heal();
        assertThat(store.query("SELECT game_id, hash FROM commands"))
                .map(row -> row.get("game_id") + " " + row.get("hash"))
                .containsExactlyInAnyOrderElementsOf(acknowledged.values())
                .hasSize(PLAYERS * MOVES);
        assertThat(store.verifyAll().flaws()).isEmpty();
        // PostgreSQL runs each write alone, so it needs no savepoints.
        assertThat(injected)
                .containsKeys(Arrays.stream(Step.values())
                        .filter(step -> !backend.isShared() || !step.name().endsWith("SAVEPOINT"))
                        .toArray(Step[]::new));
    }

    private void play(Player player, Random random) {
        Game<?, ?, ?> game = null;
        for (int move = 0; move < MOVES; move++) {
            String key = player.name() + " move " + move;
            boolean starts = game == null || game.state().isOver();
            Function<Guard, Game<?, ?, ?>> command = starts ? newGame(player, random) : nextMove(player, game);
            if (starts || random.nextBoolean()) {
                game = duplicated(command, key, 1 + random.nextInt(3));
            } else {
                game = contested(command, key, game.version());
            }
        }
    }

    private Function<Guard, Game<?, ?, ?>> newGame(Player player, Random random) {
        Play play = store.get(Play.class);
        Seed seed = Seed.chosenOrRandom("seed " + random.nextInt());
        return switch (random.nextInt(3)) {
            case 0 -> guard -> play.start(player, CalculatorRules.LATEST, new Calculate("1,2"), seed, guard);
            case 1 ->
                guard -> play.start(player, RaceRules.LATEST, new StartRace(List.of("a", "b"), 4, true), seed, guard);
            default ->
                guard -> play.start(
                        player,
                        PokemonRules.V1,
                        Choices.adventure(CurrentCatalogue.get(), "bulbasaur", "cannon", "forest"),
                        seed,
                        guard);
        };
    }

    private Function<Guard, Game<?, ?, ?>> nextMove(Player player, Game<?, ?, ?> game) {
        Play play = store.get(Play.class);
        return game.type().equals(RaceRules.TYPE)
                ? guard -> play.act(player, RaceRules.LATEST, game.number(), state -> new AdvanceRace(1), guard)
                : guard -> play.act(player, PokemonRules.V1, game.number(), state -> new Attack(), guard);
    }

    /** One request, sent several times at once. Every copy gets the same answer. */
    private Game<?, ?, ?> duplicated(Function<Guard, Game<?, ?, ?>> command, String key, int copies) {
        List<Game<?, ?, ?>> answers = send(command, Collections.nCopies(copies, key), null);
        assertThat(answers).hasSize(copies).containsOnly(answers.get(0));
        return answers.get(0);
    }

    /** Different requests for one version. Exactly one wins. */
    private Game<?, ?, ?> contested(Function<Guard, Game<?, ?, ?>> command, String key, int version) {
        List<Game<?, ?, ?>> answers = send(command, List.of(key + "a", key + "b", key + "c"), version);
        assertThat(answers).hasSize(1);
        return answers.get(0);
    }

    private List<Game<?, ?, ?>> send(Function<Guard, Game<?, ?, ?>> command, List<String> keys, Integer version) {
        return keys.stream()
                .map(key -> new Guard(new Guard.Key(key, "request"), version))
                .map(guard -> CompletableFuture.supplyAsync(() -> untilAnswered(command, guard), threads))
                .toList()
                .stream()
                .flatMap(answer -> answer.join().stream())
                .toList();
    }

    private Optional<Game<?, ?, ?>> untilAnswered(Function<Guard, Game<?, ?, ?>> command, Guard guard) {
        for (int attempt = 1; ; attempt++) {
            try {
                Game<?, ?, ?> game = command.apply(guard);
                acknowledged.put(
                        guard.key().value(), game.number() + " " + game.stored().receipt());
                return Optional.of(game);
            } catch (Rejection e) {
                assertThat(e.reason().code()).isEqualTo("game.stale");
                return Optional.empty();
            } catch (StorageFailure e) {
                if (attempt == TRIES) {
                    throw e;
                }
            }
        }
    }
}
