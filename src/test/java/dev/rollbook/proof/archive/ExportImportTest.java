package dev.rollbook.proof.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Sha256;
import dev.rollbook.games.pokemon.rules.AdventureCommand.QuitAdventure;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.projections.GameFilter;
import dev.rollbook.record.projections.GameLists;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.projections.Period;
import dev.rollbook.record.store.NewFile;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("journal")
class ExportImportTest extends WithStore {

    private TestStore other;

    @BeforeEach
    void playSomeGames() {
        store.race(ash, "pobi,woni,jun", 5, "42");
        store.add(store.player("지우"), "//\u0000\\n\"1\u2028");
        store.attack(ash, store.adventure(ash, "volcano", "2").number());
        other = TestStore.in(folder.resolve("other"));
    }

    @AfterEach
    void closeOther() {
        other.close();
    }

    @Test
    void theSameGamesGiveTheSameBytesWhateverTheirNumbers() throws IOException {
        for (long game : List.of(3L, 1L, 2L)) {
            Path file = folder.resolve(game + ".jsonl");
            store.get(Exporter.class).export(game, file, false);
            importInto(other, file);
        }

        assertThat(Files.readString(exportAll(other))).isEqualTo(Files.readString(exportAll(store)));
        assertThat(other.verifyAll().passed()).isTrue();
        assertThat(other.get(GameLists.class).list(GameFilter.of(null, null), 9, 0))
                .hasSize(3)
                .noneMatch(ListedGame::ranked);
    }

    @Test
    void theLastLineHoldsThePlainHashOfTheOthers() throws IOException {
        String text = Files.readString(exportAll(store));
        int lastLine = text.lastIndexOf("{\"record\":\"end\"");

        assertThat(text.substring(lastLine)).contains("\"games\":3", Sha256.of(text.substring(0, lastLine)));
    }

    @Test
    void anUnfinishedGameResumesElsewhereAndComesBackLonger() {
        importInto(other, exportAll(store));
        var finished = other.attackToTheEnd(
                ash, other.get(CurrentGames.class).number(ash, "pokemon").orElseThrow());
        Path stale = exportAll(store);

        assertThat(importInto(store, exportAll(other)))
                .isEqualTo(new Importer.Result(0, 1, 2, null, List.of(), List.of(), List.of()));
        assertThat(importInto(store, stale).skipped()).isEqualTo(3);
        assertThat(store.get(Games.class).record(3).receipt())
                .isEqualTo(finished.stored().receipt());
        assertThat(store.verifyAll().passed()).isTrue();
    }

    @Test
    void aGameThatDivergedRefusesTheWholeFile() {
        Path adventure = folder.resolve("adventure.jsonl");
        store.get(Exporter.class).export(3, adventure, false);
        importInto(other, adventure);
        other.get(Play.class).act(ash, PokemonRules.V1, 1, state -> new QuitAdventure(), Guard.NONE);
        store.attack(ash, 3);

        assertThatThrownBy(() -> importInto(other, exportAll(store))).hasMessageStartingWith("import.diverged");

        assertThat(other.count("games")).isEqualTo(1);
        assertThat(other.count("players")).isEqualTo(1);
        assertThat(other.add(ash, "1").number()).isEqualTo(2);
    }

    @Test
    void aDifferentPlayerWithATakenNameComesInUnderAnother() {
        other.player("ash");

        Output output = TestShell.english(other)
                .run("import", "--file", exportAll(store).toString())
                .succeeded();

        assertThat(output.err()).contains("the imported one is ash-2", "\"player use ash-2\", then \"resume 3\"");
        assertThat(other.player("ash-2").id()).isEqualTo(ash.id());
    }

    @Test
    void aFileAsWindowsOrAnEditorSavesItIsTheSameFile() throws IOException {
        String clean = Files.readString(exportAll(store));
        String saved = "\uFEFF\r\n"
                + clean.replace("\n", " \r\n\r\n")
                        .replace("{\"record\":", "{ \"record\": ")
                        .replace("지우", "\\uc9c0\\uc6b0");

        importInto(other, Files.writeString(folder.resolve("saved.jsonl"), saved));

        assertThat(Files.readString(exportAll(other))).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|\"format\":3|\"format\":99|Unverifiable: line 1, the file has format 99",
                "2|:\"ash|:\"asha|Altered: line 2, the line does not match its hash",
                "3|chosen-seed|played|Altered: line 3, game .*, the line does not match its hash",
                "3|\"42\"|\"43\"|Altered: line 3, game .*, the seed does not match",
                "4|\"time\":\"2|\"time\":\"1|Altered: line 4, game .*, command 1 does not match its hash",
                "4|\"time\":\"2|\"time\":\"x|Altered: line 4, the line is not a valid record",
                "6|\"version\"|\"extra\":1,\"version\"|Altered: line 6, the line is not a valid record",
                "6|}\"}|}\"|Altered: line 6, the line is not a valid record",
                "11|[0,1,6]|[0,7,6]|Altered: line 11, game .*, round 3, woni: stored 7, the seed gives 1"
            })
    void anEditedLineIsNamed(int line, String from, String to, String message) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(exportAll(store)));
        lines.set(line - 1, lines.get(line - 1).replace(from, to));

        assertRefused(String.join("\n", lines), message);
    }

    @Test
    void aFileCutAnywhereOrMissingAnyLineIsRefused() throws IOException {
        String text = Files.readString(exportAll(store));
        List<String> lines = text.lines().toList();
        assertRefused(text.substring(0, text.indexOf("RaceFinished")), "Incomplete: line 14, the file is cut off here");
        assertRefused(text + text, "Altered: line " + (lines.size() + 1) + ", there is more after the end");

        for (int line = 1; line < lines.size(); line++) {
            List<String> shorter = new ArrayList<>(lines);
            shorter.remove(line);
            for (List<String> damaged : List.of(shorter, lines.subList(0, line))) {
                Path file = Files.write(folder.resolve("damaged.jsonl"), damaged);
                assertThat(store.get(FileVerifier.class)
                                .verify(file, null, Meter.SILENT)
                                .report()
                                .flaws())
                        .as("line %d", line + 1)
                        .isNotEmpty()
                        .allMatch(flaw -> flaw.line() != null);
            }
        }
    }

    @Test
    void aLineOverTheLimitIsRefusedByName() throws IOException {
        String text = Files.readString(exportAll(store)).replace("RaceStarted", "x".repeat(9 << 20));
        Path file = Files.writeString(folder.resolve("long.jsonl"), text);

        assertThat(shell.run("import", "--file", file.toString()).errors())
                .containsExactly("[ERROR] Line 5 is longer than the limit of 8 MB.");
    }

    @Test
    void aHugeNumberOrAHostOfTinyValuesIsRefusedWithItsTrueCause() throws IOException {
        String text = Files.readString(exportAll(store));

        assertRefused(
                text.replaceFirst("\"index\":1", "\"index\":" + "9".repeat(5000)),
                "Altered: line 4, the line holds a number of 5000 digits");
        assertRefused(
                text.replaceFirst("\\{\"record\":\"command\"", "{\"x\":[" + "{},".repeat(2_500_000) + "{}]"),
                "Altered: line 4, the line holds far more values");
    }

    @Test
    void aFileWhoseKeysAToolSortedIsTheSameFile() throws IOException {
        List<String> sorted = Files.readAllLines(exportAll(store)).stream()
                .map(line -> Line.JSON.writeValueAsString(Line.JSON.readValue(line, TreeMap.class)))
                .toList();

        assertThat(importInto(other, Files.write(folder.resolve("sorted.jsonl"), sorted))
                        .added())
                .isEqualTo(3);
    }

    @Test
    void anExportIsInFormatThreeAndEndsWithItsChecksum() throws IOException {
        String text = Files.readString(exportAll(store));

        int lastLine = text.lastIndexOf("{\"record\":\"end\"");
        assertThat(text).startsWith("{\"record\":\"rollbook-export\",\"format\":3}\n{\"record\":\"player\"");
        assertThat(text.substring(lastLine)).contains(Sha256.of(text.substring(0, lastLine)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\n", "Name,Tickets\nAnn,1\n", "PK\3\4\24\0\0\0", "\0\0\0\1", "{\"record\":\"logbook\"}\n"})
    void whatIsNoExportIsNotCalledAltered(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("list.xlsx"), content);

        for (String command : List.of("verify", "import", "games")) {
            Output refused = shell.run(command, "--file", file.toString());
            assertThat(refused.errors()).containsExactly("[ERROR] This file is not a Rollbook export.");
            assertThat(refused.out()).isEmpty();
            assertThat(refused.code()).isEqualTo(1);
        }
    }

    @Test
    void aFileCanBeHeldToAReceipt() {
        String file = exportAll(store).toString();

        shell.run(
                        "verify",
                        "--file",
                        file,
                        "--receipt",
                        store.get(Games.class).record(1).receipt())
                .succeeded();
        assertThat(shell.run("verify", "--file", file, "--receipt", "0".repeat(64))
                        .code())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"export --all", "backup"})
    void noFileIsOverwrittenWithoutForce(String command) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "mine");

        assertThat(shell.pipe(command + " --file '" + file + "'").errors())
                .singleElement()
                .asString()
                .contains("--force");
        assertThat(file).hasContent("mine");
        shell.pipe(command + " --force --file '" + file + "'").succeeded();
        assertThat(file).content(UTF_8).startsWith("{\"record\":\"rollbook-");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    private void assertRefused(String text, String message) throws IOException {
        String file = Files.writeString(folder.resolve("bad.jsonl"), text).toString();
        for (String command : List.of("verify", "import")) {
            Output output = TestShell.english(other).run(command, "--file", file);
            assertThat(output.errors()).singleElement().asString().matches("\\[ERROR] " + message + ".*");
            assertThat(output.code()).isEqualTo(4);
        }
        assertThat(other.count("players")).isZero();
    }

    private Path exportAll(TestStore from) {
        Path file = folder.resolve(UUID.randomUUID() + ".jsonl");
        from.get(Exporter.class)
                .export(new Selection(null, null, Period.ALWAYS), false, NewFile.at(file, false), Meter.SILENT);
        return file;
    }

    private static Importer.Result importInto(TestStore target, Path file) {
        return target.get(Importer.class).importFrom(file, Meter.SILENT);
    }
}
