package dev.rollbook.play.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Rejection;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceCommand.AdvanceRace;
import dev.rollbook.games.race.rules.RaceEvent;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.games.race.rules.RaceState;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("journal")
class PlayTest {

    @TempDir
    Path home;

    TestStore store;
    Player ash;

    @BeforeEach
    void open() {
        store = TestStore.in(home);
        ash = store.player("ash");
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aRestartChangesNeitherTheBattleNorTheComingRolls() {
        long interrupted = store.adventure(ash, "volcano", "2").number();
        var before = store.attack(ash, interrupted);

        store.close();
        store = TestStore.with(store.settings());

        assertThat(store.get(CurrentGames.class).find(ash, PokemonRules.V1)).contains(before);
        var straight =
                store.attackToTheEnd(ash, store.adventure(ash, "volcano", "2").number());
        assertThat(store.attackToTheEnd(ash, interrupted).events()).isEqualTo(straight.events());
    }

    @Test
    void aRefusedCommandStoresNothing() {
        long game = store.race(ash, "a,b", 1, null).number();

        assertThatThrownBy(() -> store.advance(ash, game, 1)).hasMessageStartingWith("race.over");
        assertThatThrownBy(() -> store.race(ash, "a,b", 1001, null)).hasMessageStartingWith("race.rounds");
        assertThatThrownBy(() -> store.attack(ash, game)).hasMessageStartingWith("game.not-pokemon");
        assertThatThrownBy(() -> store.advance(ash, 99, 1)).hasMessageStartingWith("game.unknown");

        assertThat(store.count("commands")).isEqualTo(1);
        assertThat(store.add(ash, "1").number()).isEqualTo(2);
    }

    @Test
    void aPlayerActsOnlyInTheirOwnGames() {
        long game = store.adventure(ash, "forest", null).number();

        assertThatThrownBy(() -> store.attack(store.player("misty"), game)).hasMessageStartingWith("game.not-yours");
    }

    @Test
    void aRetryReturnsTheFirstResultEvenAfterTheGameHasMovedOn() {
        long game = store.steppedRace(ash, "a,b", 5, null).number();
        Guard guard = new Guard(new Guard.Key("k", "request"), null);

        var first = advance(game, guard);
        store.advance(ash, game, 1);

        assertThat(advance(game, guard)).isEqualTo(first);
        assertThat(store.get(Games.class).load(game).state().step()).isEqualTo(2);
        assertThatThrownBy(() -> advance(game, new Guard(new Guard.Key("k", "another request"), null)))
                .hasMessageStartingWith("key.reused");
    }

    @Test
    void ofManyCommandsOnOneVersionExactlyOneWins() throws Exception {
        var race = store.steppedRace(ash, "a,b", 50, null);
        Callable<String> attempt = () -> {
            try {
                advance(race.number(), Guard.atVersion(race.version()));
                return "won";
            } catch (Rejection e) {
                return e.reason().code();
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);

        List<String> outcomes = new ArrayList<>();
        for (Future<String> outcome : threads.invokeAll(Collections.nCopies(8, attempt))) {
            outcomes.add(outcome.get());
        }
        threads.shutdown();

        assertThat(outcomes).containsOnly("won", "game.stale").containsOnlyOnce("won");
        assertThat(store.verifyAll().passed()).isTrue();
    }

    @Test
    void namesThatLookTheSameAreOnePlayer() {
        assertThat(store.player(" \u1112\u1161\u11ab\u3000")).isEqualTo(store.player("한"));
        assertThatThrownBy(() -> store.player("x".repeat(31))).hasMessageStartingWith("player-name.too-long");
    }

    private Game<RaceState, RaceCommand, RaceEvent> advance(long game, Guard guard) {
        return store.get(Play.class).act(ash, RaceRules.LATEST, game, state -> new AdvanceRace(1), guard);
    }
}
