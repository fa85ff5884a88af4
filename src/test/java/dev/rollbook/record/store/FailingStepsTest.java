package dev.rollbook.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.rules.RaceCommand.StartRace;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.commands.Players;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.archive.Importer;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Verifier;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.projections.Follower;
import dev.rollbook.record.store.FaultyBackend.Step;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fails the first step of a write, then the second, and so on until it goes through. */
@Tag("journal")
class FailingStepsTest {

    private static final List<String> TABLES = List.of(
            "players",
            "games",
            "commands",
            "events",
            "game_summaries",
            "race_cars",
            "pokeball",
            "bag_items",
            "counters",
            "command_keys",
            "current_games",
            "game_links",
            "tokens");

    @TempDir
    static Path home;

    static FaultyBackend backend;
    static TestStore store;
    static Player ash;

    @BeforeAll
    static void open() {
        Settings settings = TestStore.settingsFor(home);
        backend = new FaultyBackend(settings.backend());
        store = new TestStore(settings, backend);
        ash = store.player("ash");
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void aNewGameIsStoredOnceByItsRetries() {
        failEachStep(() -> {
            long games = store.count("games");
            Guard guard = newKey();
            return new Attempt(
                    () -> store.get(Play.class)
                            .start(
                                    ash,
                                    RaceRules.LATEST,
                                    new StartRace(List.of("a", "b"), 3, true),
                                    Seed.chosenOrRandom(null),
                                    guard),
                    () -> assertThat(store.count("games")).isEqualTo(games + 1));
        });
    }

    @Test
    void anAttackIsStoredOnceByItsRetries() {
        failEachStep(() -> {
            long game = store.adventure(ash, "volcano", "2").number();
            Guard guard = newKey();
            return new Attempt(
                    () -> store.get(Play.class).act(ash, PokemonRules.V1, game, state -> new Attack(), guard),
                    () -> assertThat(store.get(Games.class).record(game).commands())
                            .hasSize(2));
        });
    }

    @Test
    void aMatchIsStoredWithItsInvitationOrNotAtAll() {
        failEachStep(() -> {
            long links = store.count("game_links");
            Guard guard = newKey();
            return new Attempt(
                    () -> openDuel(guard),
                    () -> assertThat(store.count("game_links")).isEqualTo(links + 1));
        });
    }

    @Test
    void aJoinIsStoredWithThePlayersCurrentGameOrNotAtAll() {
        failEachStep(() -> {
            long duel = openDuel(Guard.NONE);
            Player guest = store.player("guest of " + duel);
            String invite =
                    store.get(GameLinks.class).of(duel, GameLink.Kind.INVITE).orElseThrow();
            Guard guard = newKey();
            return new Attempt(
                    () -> store.get(Matches.class).join(guest, duel, invite, null, guard),
                    () -> assertThat(store.get(CurrentGames.class).number(guest, "duel"))
                            .contains(duel));
        });
    }

    private static long openDuel(Guard guard) {
        return store.get(GenericPlay.class)
                .start(ash, store.get(GameTypes.class).named("duel"), Map.of(), Seed.random(), guard)
                .number();
    }

    @Test
    @Tag("slow")
    void anImportIsAllOrNothing(@TempDir Path elsewhere) {
        try (TestStore other = TestStore.with(TestStore.h2(elsewhere))) {
            failEachStep(() -> {
                Path file = elsewhere.resolve("game.jsonl");
                long games = store.count("games");
                Player visitor = other.player("visitor " + other.count("players"));
                other.get(Exporter.class)
                        .export(other.steppedRace(visitor, "a,b", 2, null).number(), file, true);
                return new Attempt(
                        () -> store.get(Importer.class).importFrom(file, Meter.SILENT),
                        () -> assertThat(store.count("games")).isEqualTo(games + 1));
            });
        }
    }

    @Test
    @Tag("slow")
    void aRestoreIsAllOrNothing(@TempDir Path elsewhere) {
        Path file = elsewhere.resolve("backup.jsonl");
        try (TestStore other = TestStore.with(TestStore.h2(elsewhere))) {
            other.get(Store.class).change(tx -> Players.admit(tx, ash));
            other.race(ash, "a,b", 2, null);
            other.get(Backups.class).backUp(file, false, Meter.SILENT);
        }
        failEachStep(() -> {
            store.add(ash, "1");
            return new Attempt(
                    () -> store.get(Backups.class).restore(file, Meter.SILENT),
                    () -> assertThat(store.count("games")).isEqualTo(1));
        });
    }

    @Test
    @Tag("slow")
    void aFailedRebuildLeavesTheOldRowsOrTheNew() {
        long game = store.race(ash, "a,b", 2, null).number();
        failEachStep(() -> {
            store.sql("DELETE FROM race_cars WHERE game_id = ?", game);
            store.sql("UPDATE game_summaries SET headline = 'stale' WHERE game_id = ?", game);
            return new Attempt(
                    () -> store.get(Rebuilder.class).rebuild(Meter.SILENT),
                    () -> assertThat(store.get(Verifier.class).verify(game).flaws())
                            .isEmpty());
        });
    }

    private record Attempt(Runnable write, Runnable assertDoneOnce) {}

    private static void failEachStep(Supplier<Attempt> attempts) {
        List<Step> failed = new ArrayList<>();
        while (!failed.contains(Step.AFTER_SYNC)) {
            Attempt attempt = attempts.get();
            // Or the follower's own write could meet the failure.
            store.get(Follower.class).catchUp();
            List<Set<Map<String, Object>>> before = contents();
            AtomicInteger stepsLeft = new AtomicInteger(failed.size());
            backend.failWhen(step -> stepsLeft.getAndDecrement() == 0 && failed.add(step));

            assertThatThrownBy(attempt.write::run)
                    .isInstanceOf(StorageFailure.class)
                    .hasMessageContaining("Injected");

            backend.heal();
            if (failed.get(failed.size() - 1).followsTheCommit()) {
                attempt.assertDoneOnce.run();
            } else {
                assertThat(contents()).as("After the last of " + failed).isEqualTo(before);
            }
            attempt.write.run();
            attempt.assertDoneOnce.run();
        }
        assertThat(failed).contains(Step.CONNECT, Step.AFTER_STATEMENT, Step.BEFORE_COMMIT, Step.AFTER_COMMIT);
        assertThat(store.verifyAll().flaws()).isEmpty();
    }

    private static List<Set<Map<String, Object>>> contents() {
        return TABLES.stream()
                .map(table -> Set.copyOf(store.query("SELECT * FROM " + table)))
                .toList();
    }

    private static Guard newKey() {
        return new Guard(new Guard.Key(UUID.randomUUID().toString(), "request"), null);
    }
}
