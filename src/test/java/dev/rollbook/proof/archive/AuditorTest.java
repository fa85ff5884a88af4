package dev.rollbook.proof.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Someone is handed a file, and has no store. */
@Tag("journal")
class AuditorTest {

    @TempDir
    static Path folder;

    static TestStore store;
    static TestStore none;
    static TestShell home;
    static TestShell auditor;
    static StoredGame race;
    static String plain;
    static String numbered;

    @BeforeAll
    static void play() {
        store = TestStore.in(folder.resolve("home"));
        none = TestStore.with(TestStore.h2(folder.resolve("none")));
        home = TestShell.english(store);
        auditor = TestShell.english(none);
        Player ash = store.player("ash");
        Player misty = store.player("이슬");
        store.add(misty, "1,2");
        race = store.race(ash, "pobi,woni,jun", 2, "42").stored();
        Tabletop table = new Tabletop(store);
        long duel = table.duel(ash, misty);
        table.move(ash, duel, "resign", Map.of());
        plain = export("--type", "race");
        numbered = export("--all", "--numbers");
    }

    @AfterAll
    static void close() {
        none.close();
        store.close();
        assertThat(folder.resolve("none/rollbook.mv.db")).doesNotExist();
    }

    @Test
    void aFileListsItsGamesWithNumbersPlayersDatesAndWinners() {
        List<String> lines = auditor.run("games", "--file", numbered)
                .succeeded()
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(2 + 3);
        assertThat(lines.get(3))
                .matches("2 +" + race.receipt().substring(0, 12) + " .* ash .*seed.* 20\\d\\d-.* jun +"
                        + race.header().id());
        JsonNode duel = auditor.run(
                        "games", "--file", numbered, "--player", "이슬", "--limit", "1", "--page", "2", "--json")
                .json()
                .get(0);
        assertThat(duel.get("players")).hasToString("[\"ash\",\"이슬\"]");
        assertThat(duel.get("winners")).hasToString("[\"이슬\"]");
        assertThat(auditor.run("games", "--file", numbered, "--type", "race", "--csv")
                        .out())
                .hasLineCount(2)
                .contains(race.receipt());
    }

    @Test
    void aGameOfAFileIsReplayedAsAtHome() {
        for (String game : List.of("1", "2", "3")) {
            assertThat(auditor.run("replay", game, "--file", numbered, "--rolls")
                            .succeeded()
                            .out())
                    .isEqualTo(home.run("replay", game, "--rolls").out());
            assertThat(auditor.run("replay", game, "--file", numbered, "--json")
                            .json()
                            .get("identical")
                            .asBoolean())
                    .isTrue();
        }
        assertThat(auditor.run("replay", "--file", plain).succeeded().out()).contains("Winners : jun");
        assertThat(auditor.run("replay", "--file", numbered).errors())
                .singleElement()
                .asString()
                .contains("games --file");
    }

    @Test
    void aGameIsFoundByItsUuidOrTheStartOfAReceipt() {
        String id = race.header().id().toString();
        for (String game : List.of(id, id.toUpperCase(), race.receipt().substring(0, 12), " " + race.receipt())) {
            assertThat(home.run("verify", game).succeeded().out()).startsWith("Verified: game 2,");
            assertThat(auditor.run("verify", game, "--file", plain).succeeded().out())
                    .startsWith("Verified: game " + id + " of the file")
                    .contains(race.receipt());
        }
        String earlier = store.get(Games.class).record(3).commands().get(1).hash();
        assertThat(home.run("verify", "--receipt", earlier.substring(0, 20))
                        .succeeded()
                        .err())
                .contains("Only 20 digits", "played further");
        assertThat(home.run("events", "f".repeat(12)).errors())
                .containsExactly("[ERROR] There is no game ffffffffffff.");
        assertThat(home.run("events", "f".repeat(11)).err()).contains("first 12 or more digits");
    }

    @Test
    void aNumberIsNeverGuessedAndAReceiptHasToBeThatGames() {
        assertThat(auditor.run("verify", "1", "--file", plain).errors())
                .singleElement()
                .asString()
                .contains("records no game numbers", "--numbers");
        assertThat(auditor.run("verify", "9", "--file", numbered).err()).contains("holds no game 9");
        assertThat(auditor.run("verify", "1", "--file", numbered, "--receipt", race.receipt())
                        .code())
                .isEqualTo(4);
    }

    @Test
    void anEditedWinnerOrNumberIsNotShownAsSound() throws IOException {
        String text = Files.readString(Path.of(numbered));
        String winner = write(text.replace("winners\\\":[\\\"jun", "winners\\\":[\\\"pobi"));
        String number = write(text.replace("\"number\":2", "\"number\":7"));

        Output listed = auditor.run("games", "--file", winner, "--type", "race");

        assertThat(listed.out()).contains("Altered").doesNotContain("pobi", "jun");
        assertThat(List.of(
                        listed,
                        auditor.run("replay", "2", "--file", winner),
                        auditor.run("verify", "7", "--file", number)))
                .allMatch(output -> output.code() == 4 && !output.out().contains("Verified"));
    }

    @Test
    void anImportPrintsOldNumbersAgainstNew() {
        try (TestStore other = TestStore.in(folder.resolve("other"))) {
            TestShell shell = TestShell.english(other);
            assertThat(shell.run("import", "--file", plain).succeeded().out()).hasLineCount(1);

            assertThat(shell.run("import", "--file", numbered)
                            .succeeded()
                            .out()
                            .lines()
                            .skip(3))
                    .map(line -> line.replaceFirst("(\\d+) +(\\d+) .*", "$1>$2"))
                    .containsExactly("1>2", "2>1", "3>3");
            assertThat(other.verifyAll().passed()).isTrue();
        }
    }

    @Test
    void anExportIsFiltered() {
        String began = race.commands().get(0).time().toString();

        assertThat(typesIn(export("--player", "이슬"))).containsExactly("calculator", "duel");
        assertThat(typesIn(export("--player", "ash", "--type", "Duel"))).containsExactly("duel");
        assertThat(typesIn(export("--since", began))).endsWith("race", "duel");
        assertThat(typesIn(export("--until", "2001-01-01"))).isEmpty();
        assertThat(home.run("export", "2", "--type", "race", "--file", plain).code())
                .isEqualTo(2);
    }

    private static List<String> typesIn(String file) {
        return auditor.run("games", "--file", file, "--json").succeeded().json().findValuesAsString("type");
    }

    private static String export(String... choice) {
        String file = folder.resolve(UUID.randomUUID() + ".jsonl").toString();
        List<String> words = new ArrayList<>(List.of("export", "--file", file));
        words.addAll(List.of(choice));
        home.run(words.toArray(String[]::new)).succeeded();
        return file;
    }

    private static String write(String text) throws IOException {
        return Files.writeString(folder.resolve(UUID.randomUUID() + ".jsonl"), text)
                .toString();
    }
}
