package dev.rollbook.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Game;
import dev.rollbook.testing.Forger;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Tag("journal")
class VerifyTest extends WithStore {

    @Test
    void namesTheRoundAndTheCarOfAnEditedRoll() {
        store.race(ash, "pobi,woni,jun", 5, "42");
        Forger.replaceInEvent(store, 1, 7, "[0,1,6]", "[0,7,6]");

        assertFails(shell.run("verify", "1"), "Altered: game 1, round 3, woni: stored 7, the seed gives 1");
        assertFails(shell.run("replay", "1"), "Altered: game 1, round 3, woni: stored 7, the seed gives 1");
        assertFails(TestShell.korean(store).run("verify", "1"), "변조됨: 1번 게임, 3라운드, woni: 저장된 값 7, 시드로 굴린 값 1");
    }

    @Test
    void aForgedOutcomeIsFoundEvenUnderAValidChain() {
        store.attack(ash, store.adventure(ash, "volcano", "2").number());
        Forger.replaceInEvent(store, 1, 4, "\"roll\":3", "\"roll\":1");
        Forger.rehash(store, 1);

        assertFails(
                shell.run("verify", "1"),
                "Altered: game 1, battle 1, turn 1, Villain Charmander: stored 1, the seed gives 3");
    }

    @Test
    void anyOtherFieldIsNamedWithBothValues() {
        store.add(ash, "1,2");
        Forger.replaceInEvent(store, 1, 2, "3", "4");

        assertFails(shell.run("verify", "last"), "Altered: game 1, event 2, sum: stored \"4\", the replay gives \"3\"");
    }

    @Test
    void eventsAreComparedAsValuesAndNotAsText() {
        store.race(ash, "a", 1, "1");
        Forger.replaceInEvent(store, 1, 2, "{\"lane\":1,\"name\":\"a\"}", "{ \"name\": \"\\u0061\", \"lane\": 1 }");
        assertFails(shell.run("verify", "1"), "Altered: game 1, command 1 does not match its hash");

        Forger.rehash(store, 1);

        shell.run("verify", "1").succeeded();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DELETE FROM events WHERE version = 3|Incomplete: game 1, event 3 is missing",
                "DELETE FROM events WHERE version = 5|Incomplete: game 1, event 5 is missing",
                "DELETE FROM commands WHERE command_index = 2|Incomplete: game 1, command 2 is missing",
                "DELETE FROM commands WHERE command_index = 3|Incomplete: game 1, command 3 is missing",
                "DELETE FROM commands|Incomplete: game 1, command 1 is missing",
                "UPDATE games SET seed = 'other'|Altered: game 1, the seed does not match its commitment",
                "UPDATE games SET rules_version = 2|Altered: game 1, command 1 does not match its hash",
                "UPDATE events SET payload = 'null' WHERE version = 4|Altered: game 1, event 4 cannot be read",
                "UPDATE commands SET payload = '{' WHERE command_index = 2|Altered: game 1, command 2 is not one that",
                "UPDATE race_cars SET won = TRUE|Altered: game 1, the table race_cars disagrees with the events",
                "DELETE FROM game_summaries|Altered: game 1, the table game_summaries disagrees"
            })
    void tellsAlteredFromIncomplete(String damage, String message) {
        threeCommands();
        store.sql(damage);

        assertFails(shell.run("verify", "--all"), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE games SET rules_version = 2",
                "UPDATE games SET type = 'chess'",
                "UPDATE games SET dice_algorithm = 'd20'",
                "UPDATE events SET schema_version = 2 WHERE version = 4",
                "UPDATE events SET type = 'PitStop' WHERE version = 4"
            })
    void aSoundGameFromANewerReleaseIsUnverifiableAndDoesNotOpen(String newer) {
        threeCommands();
        store.sql(newer);
        Forger.rehash(store, 1);

        assertFails(shell.run("verify", "1"), "Unverifiable: game 1, it ");
        assertFails(shell.run("race", "advance"), "The game cannot be opened: it ");
    }

    @Test
    void aDamagedGameBlocksNoOther() {
        threeCommands();
        store.race(ash, "x", 1, null);
        store.sql("UPDATE events SET payload = 'junk' WHERE game_id = 1 AND version = 2");

        JsonNode report = shell.run("verify", "--json").json();

        assertThat(report.get("games").asInt()).isEqualTo(2);
        assertThat(report.get("flaws")
                        .valueStream()
                        .map(flaw -> flaw.get("game").asInt()))
                .containsExactly(1);
        assertFails(shell.run("race", "advance"), "Game 1 is damaged");
        assertFails(shell.run("rebuild"), "Altered: game 1, event 2 cannot be read");
        shell.pipe("games", "race history", "events 1 --json", "verify 2", "replay 2", "race y 1")
                .succeeded();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE games SET seed = 'other'",
                "UPDATE games SET origin = 'played'",
                "UPDATE events SET payload = REPLACE(payload, '\"a\"', '\"z\"')"
            })
    void noMoveIsMadeOnAnEditedGame(String edit) {
        threeCommands();
        store.sql(edit);

        assertFails(shell.run("race", "advance"), "Game 1 is damaged");
        assertThat(store.count("commands")).isEqualTo(3);
    }

    @Test
    void aReceiptNamesItsGameInAnExportOrABackup() {
        store.add(ash, "1");
        var race = store.steppedRace(ash, "a", 2, null);
        store.advance(ash, 2, 2);
        String file = folder.resolve("games.jsonl").toString();

        for (String write : List.of("export --all", "backup")) {
            shell.pipe(write + " --force --file " + file).succeeded();
            Output found = shell.run(
                    "verify", "--file", file, "--receipt", race.stored().receipt());
            assertThat(found.succeeded().err())
                    .contains(race.stored().header().id().toString(), "played further");
        }
    }

    @Test
    void aBackupWarnsOfAnAlteredGame() {
        threeCommands();
        store.sql("UPDATE games SET seed = 'other'");
        String file = folder.resolve("backup.jsonl").toString();

        assertThat(shell.run("backup", "--file", file).succeeded().err()).contains("Altered: game 1, the seed");
        assertFails(shell.run("verify", "--file", file), "Altered: line 4");
    }

    @Test
    void aReceiptFindsItsGameAlsoAfterMorePlay() {
        store.add(ash, "1");
        String early = store.steppedRace(ash, "a", 2, null).stored().receipt();
        String last = store.advance(ash, 2, 2).stored().receipt();

        assertThat(shell.run("verify", "--receipt", " " + last.toUpperCase(Locale.ROOT))
                        .succeeded()
                        .out())
                .startsWith("Verified: game 2");
        assertThat(shell.run("verify", "--receipt", early).succeeded().err()).contains("played further");
        assertFails(
                shell.run("verify", "1", "--receipt", last),
                "Altered: game 1, the receipt is not of this game but of game 2");
        assertThat(shell.run("verify", "--receipt", "abc").code()).isEqualTo(1);
    }

    @Test
    void onlyTheReceiptExposesAGameThatWasWhollyRewritten() {
        String receipt = store.race(ash, "pobi,woni", 3, "42").stored().receipt();
        store.sql("UPDATE commands SET payload = REPLACE(payload, 'pobi', 'cheat')");
        store.sql("UPDATE events SET payload = REPLACE(payload, 'pobi', 'cheat')");
        Forger.rehash(store, 1);

        shell.pipe("rebuild", "verify --all").succeeded();
        assertFails(shell.run("verify", "--receipt", receipt), "Altered: no game holds the receipt");
    }

    @Test
    void aShortenedGameShowsUntilItsTracesAreGoneAndThenOnlyByItsReceipt() {
        String receipt = threeCommands().stored().receipt();
        Forger.dropCommand(store, 1, 3);

        assertFails(
                shell.run("verify", "1"),
                "Incomplete: game 1, the journal ends at event 4, but the game had reached event 5");
        assertFails(shell.run("rebuild"), "Incomplete: game 1, the journal ends at event 4");
        shell.pipe("rebuild", "verify 1").succeeded();
        assertFails(shell.run("verify", "--receipt", receipt), "Altered: no game holds the receipt");
    }

    @Test
    void aDeletedGameShowsAndItsNumberIsNeverUsedAgain() {
        String receipt = store.race(ash, "a", 1, null).stored().receipt();
        Forger.delete(store, 1);

        assertThat(store.add(ash, "1").number()).isEqualTo(2);
        assertFails(shell.run("verify", "--all"), "Incomplete: game 1, the whole game is missing");
        assertFails(shell.run("verify", "--receipt", receipt), "Altered: no game holds the receipt");
        shell.run("rebuild").succeeded();
        assertThat(store.count("race_cars")).isZero();
    }

    private Game<?, ?, ?> threeCommands() {
        store.advance(ash, store.steppedRace(ash, "a,b", 9, "42").number(), 1);
        return store.advance(ash, 1, 1);
    }

    private static void assertFails(Output output, String message) {
        assertThat(output.errors()).singleElement().asString().startsWith("[ERROR] " + message);
        assertThat(output.code()).isEqualTo(4);
    }
}
