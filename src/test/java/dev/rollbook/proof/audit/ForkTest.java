package dev.rollbook.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.ForkPoint;
import dev.rollbook.games.race.rules.RaceEvent.RaceForked;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.testing.Forger;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.WithStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class ForkTest extends WithStore {

    @Test
    void aForkHasNoRoundBeforeItsStart() {
        Output output = shell.pipe("race a,b 5", "fork 1 --at 3", "fork 2 --at 1", "replay 2 --to 2", "fork 2 --at 3");

        assertThat(output.errors())
                .containsExactly(
                        "[ERROR] Game 2 has no round or turn 1: it runs from 3 to 3.",
                        "[ERROR] Game 2 has no round or turn 2: it runs from 3 to 3.");
        assertThat(store.count("games")).isEqualTo(3);
    }

    @Test
    void withItsParentsSeedAForkIsTheSameRaceFromThereOn() {
        var parent = store.race(ash, "pobi,woni,jun", 5, "42");

        var fork = store.advance(ash, fork(parent, 2, "42").number(), 5);

        ForkPoint origin =
                new ForkPoint(parent.stored().header().id(), parent.stored().receipt(), 2);
        assertThat(fork.events().get(0))
                .isEqualTo(new RaceForked(origin, parent.stateAt(6).track()));
        assertThat(fork.events().subList(1, 5)).isEqualTo(parent.events().subList(6, 10));
        assertThat(fork.stored().isRanked()).isFalse();
        assertThat(store.get(Games.class).record(1)).isEqualTo(parent.stored());
    }

    @Test
    void afterTheTurnThatEndsABattleTheChoicesAreOpenAgain() {
        var parent =
                store.attackToTheEnd(ash, store.adventure(ash, "volcano", "1").number());

        Output output = shell.pipe("fork 1 --at 3 --seed 1 --json", "battle start --item none --json")
                .succeeded();

        assertThat(output.jsonLines().get(0).at("/items/0/kind").asString()).isEqualTo("bright-powder");
        assertThat(output.jsonLines().get(1).at("/battle/player/attack").asInt())
                .isEqualTo(7);
        assertThat(parent.stateAt(parent.versionAtStep(4))
                        .openBattle()
                        .orElseThrow()
                        .player()
                        .attack())
                .isEqualTo(11);
    }

    @Test
    void aForkInMidBattleKeepsTheHpAndStandsAloneWithoutItsParentsSeed() throws IOException {
        var parent = store.attack(ash, store.adventure(ash, "volcano", null).number());
        var fork = fork(parent, 1, null);
        Path file = folder.resolve("fork.jsonl");

        store.attackToTheEnd(ash, fork.number());
        shell.run("export", "2", "--file", file.toString()).succeeded();

        assertThat(fork.state()).isEqualTo(parent.state());
        assertThat(Files.readString(file))
                .contains(parent.stored().receipt())
                .doesNotContain(parent.stored().seed());
        shell.run("verify", "--file", file.toString()).succeeded();
    }

    @Test
    void refusesWhereThereIsNothingToContinue() {
        var race = store.race(ash, "a", 2, "1");

        assertThatThrownBy(() -> fork(race, 2, null)).hasMessageStartingWith("fork.at-end");
        assertThatThrownBy(() -> fork(race, 3, null)).hasMessageStartingWith("game.no-such-step");
        assertThatThrownBy(() -> fork(store.add(ash, "1"), 0, null)).hasMessageStartingWith("fork.no-steps");
    }

    @Test
    void aForgedGameCannotBeLaunderedThroughAFork() {
        store.race(ash, "pobi,woni,jun", 5, "42");
        Forger.replaceInEvent(store, 1, 5, "[1,1,1]", "[1,0,0]");

        assertThat(shell.run("fork", "1", "--at", "1").code()).isEqualTo(4);
        assertThat(store.count("games")).isEqualTo(1);
    }

    private Game<?, ?, ?> fork(Game<?, ?, ?> parent, int step, String seed) {
        return store.get(Forks.class).fork(ash, parent.stored(), step, seed, Guard.NONE);
    }
}
