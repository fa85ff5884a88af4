package dev.rollbook.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.pokemon.Belongings;
import dev.rollbook.games.pokemon.HeldItem;
import dev.rollbook.games.race.RaceGame;
import dev.rollbook.games.race.rules.RaceCommand;
import dev.rollbook.games.race.rules.RaceRules;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.projections.RollCounts;
import dev.rollbook.record.projections.Standings;
import dev.rollbook.testing.Forger;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What is said of a game is what is so. */
@Tag("journal")
class HonestVerdictsTest extends WithStore {

    private static final String CHOSEN = "The player chose the seed";

    @Test
    void everyVerdictReplayAndListSaysThatThePlayerChoseTheSeed() {
        store.race(ash, "a,b", 2, "f".repeat(64));
        String file = folder.resolve("race.jsonl").toString();
        shell.run("export", "1", "--file", file).succeeded();

        assertThat(shell.run("verify", "1").succeeded().out()).contains(CHOSEN);
        assertThat(shell.run("verify", "--file", file).succeeded().out()).contains(CHOSEN);
        assertThat(shell.run("verify", "--all").succeeded().err()).contains(CHOSEN);
        assertThat(shell.run("verify", "1", "--json").out()).contains(CHOSEN, "\"chosen-seed\":1");
        assertThat(shell.run("replay", "1").succeeded().err()).contains(CHOSEN);
        try (TestStore other = TestStore.in(folder.resolve("other"))) {
            assertThat(TestShell.english(other)
                            .pipe("import --file " + file, "games")
                            .out())
                    .contains("imported, chosen seed");
        }
        store.race(ash, "a,b", 2, null);
        assertThat(shell.run("verify", "2").err()).contains("The server drew the seed.");
    }

    @Test
    void aForgedWinnerIsReportedAndNeverRanked() {
        var race = store.race(ash, "a,b", 2, null);
        String winners = race.stored().events().get(race.version() - 1).payload();
        Forger.replaceInEvent(store, 1, race.version(), winners, "{\"winners\":[\"b\",\"a\"]}");
        String backup = folder.resolve("backup.jsonl").toString();

        assertThat(shell.run("rebuild").errors()).singleElement().asString().contains("Altered: game 1, the winners");
        assertUnranked();
        shell.pipe("backup --file " + backup, "restore --file " + backup).succeeded();
        assertUnranked();

        Forger.replaceInEvent(store, 1, race.version(), "{\"winners\":[\"b\",\"a\"]}", winners);
        shell.pipe("rebuild", "verify 1").succeeded();
        assertThat(shell.run("leaderboard", "race", "--json").json()).hasSize(2);
    }

    @Test
    void playRefusesEveryChainThatVerifyDoes() {
        store.advance(ash, store.steppedRace(ash, "a,b", 5, null).number(), 1);
        store.sql("UPDATE commands SET hash = ? WHERE command_index = 1", "0".repeat(64));

        assertThat(shell.run("race", "advance").code()).isEqualTo(4);
        assertThat(store.count("commands")).isEqualTo(2);
    }

    @Test
    void aRaceOfOneCarIsUnrankedAndASteppedOneCountsFromItsFirstRound() {
        assertThat(shell.run("race", "solo", "１", "--json").json().get("ranked").asBoolean())
                .isFalse();
        long stepped = store.steppedRace(ash, "a,b", 5, null).number();
        assertThat(shell.run("leaderboard", "race", "--json").json()).isEmpty();

        store.advance(ash, stepped, 1);

        assertThat(store.get(Standings.class).of("race", Period.ALWAYS, 9, 0))
                .containsExactly(
                        new RaceGame.RankedCar(1, "ash", "a", 0, 1, 0), new RaceGame.RankedCar(1, "ash", "b", 0, 1, 0));
    }

    @Test
    void theRollsOfEveryGameInTheSampleAreCounted() {

        for (int race = 0; race < 51; race++) {
            store.race(ash, "a,b", 1000, null);
        }

        assertThat(store.get(RollCounts.class).latest().get(0).rolls()).isEqualTo(51 * 2 * 1000);
    }

    @Test
    void itemsAreListedHoweverManyAdventuresCameAfterThem() {
        store.attackToTheEnd(ash, store.adventure(ash, "forest", "42").number());
        IntStream.range(0, 11).forEach(later -> store.adventure(ash, "forest", null));

        assertThat(store.get(Belongings.class).adventuresWith(HeldItem.TABLE, ash, null, 10))
                .containsExactly(1L);
    }

    @Test
    void aNameThatIsTooLongIsToldHowItWasCounted() {
        assertThat(shell.run("race", "🇰🇷🇯🇵🇺🇸,b", "1").err()).contains("code points", "A flag counts as 2");
    }

    @Test
    void aGameThatIsSlowToDecideHoldsUpNoOther() {
        long slow = store.steppedRace(ash, "a,b", 5, null).number();
        long other = store.steppedRace(ash, "a,b", 5, null).number();

        var moved = store.get(Play.class)
                .act(
                        ash,
                        RaceRules.LATEST,
                        slow,
                        state -> {
                            CompletableFuture.runAsync(() -> store.advance(ash, other, 2))
                                    .orTimeout(30, TimeUnit.SECONDS)
                                    .join();
                            return new RaceCommand.AdvanceRace(1);
                        },
                        Guard.NONE);

        assertThat(List.of(moved, store.get(Games.class).load(other)))
                .map(game -> game.state().step())
                .containsExactly(1, 2);
    }

    private void assertUnranked() {
        assertThat(shell.run("leaderboard", "race", "--json").json()).isEmpty();
        assertThat(shell.run("games", "--json").json().at("/0/ranked").asBoolean())
                .isFalse();
        assertThat(shell.run("game", "show", "1", "--json").json().get("ranked").asBoolean())
                .isFalse();
    }
}
