package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.testing.Cases;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** How words become a command, in a script and as arguments. */
class CommandLineTest {

    private static TestStore store;
    private static TestShell shell;

    @BeforeAll
    static void open(@TempDir Path home) {
        store = TestStore.in(home);
        shell = TestShell.english(store);
    }

    @AfterAll
    static void close() {
        store.close();
    }

    static List<JsonNode> calculations() {
        return Cases.of("calculator");
    }

    static List<JsonNode> names() {
        return Cases.of("car-names");
    }

    @ParameterizedTest
    @MethodSource("calculations")
    void everyCalculationReachesTheCalculatorAsTyped(JsonNode expected) {
        String input = expected.get("input").asString();
        List<Output> ways = new ArrayList<>(List.of(shell.run("add", input, "--json")));
        if (!input.contains("\n")) {
            ways.add(shell.pipe("add --json " + (input.isBlank() ? "'" + input + "'" : input)));
            ways.add(shell.answer(input + "\n", "add", "--json"));
        }

        for (Output output : ways) {
            assertThat(output.json().get("input").asString()).isEqualTo(input);
            assertThat(output.json().get("sum").asString(null))
                    .isEqualTo(expected.path("sum").asString(null));
            assertThat(output.code()).isEqualTo(expected.has("sum") ? 0 : 1);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyListOfNamesReachesTheRace(JsonNode expected) {
        String input = expected.get("input").asString();
        boolean needsQuotes = input.isEmpty() || input.matches(".*\\w \\w.*");

        for (Output output : List.of(
                shell.run("race", input, "1", "--json"),
                shell.pipe("race " + (needsQuotes ? '"' + input + '"' : input) + " 1 --json"))) {
            if (expected.has("names")) {
                assertThat(output.json().get("cars").findValuesAsString("name"))
                        .isEqualTo(Cases.strings(expected.get("names")));
            } else {
                assertThat(output.code()).isEqualTo(1);
                assertThat(output.out()).isEmpty();
                assertThat(output.err())
                        .hasLineCount(2)
                        .containsPattern("car")
                        .contains(expected.get("refused").asString())
                        .doesNotContain("\u001B");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "add 1, 2,  3|1, 2,  3",
                "add //'\\n1'2|//'\\n1'2",
                "add //!\\n1!!2|//!\\n1!!2",
                "add \"1,2\"|1,2",
                "add -- --json|--json",
                "ADD --4|--4"
            })
    void quotesGroupOnlyWhenTheyOpenAWord(String line, String input) {
        assertThat(shell.pipe("--json " + line).json().get("input").asString()).isEqualTo(input);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "rase a 1|2|Did you mean \"race\"?",
                "battle atack|2|Did you mean \"battle attack\"?",
                "race histroy|2|Did you mean \"race history\"?",
                "battle|2|battle attack, battle start",
                "race a 1 --sead 4|2|Did you mean --seed?",
                "race a 1 --seed|2|--seed needs a value",
                "race a 1 --step=no|2|--step takes no value",
                "race a 1 --seed 1 --seed 2|2|given twice",
                "race a,b|2|Usage: race",
                "games extra|2|\"extra\" was not expected",
                "fork 1|2|Usage: fork",
                "replay|2|Usage: replay",
                "export --file x|2|Give a game, or --all",
                "add \"1,2|2|never closed",
                "race a b 5|1|Put a comma between names, as in a,b",
                "race a,b 0|1|from 1 to 1000",
                "race a,b -3|1|from 1 to 1000",
                "race a,b five|1|from 1 to 1000",
                "race a 1 --seed ''|1|1 to 200 characters",
                "replay 99999|1|There is no game 99999",
                "replay one|1|is not a game",
                "games --limit 0|1|--limit takes a whole number",
                "games --type chess|1|race, calculator, pokemon",
                "games --player nobody|1|no player named",
                "battle attack|1|No adventure is in progress",
                "race advance|1|No race is in progress",
                "adventure new --place moon|1|forest, ocean, volcano",
                "lang fr|1|ko, en",
                "import --file /no/such/file|1|No such file",
                "player create \uFFFD\uFFFD|1|garbled"
            })
    void aBadLineGetsOneMessageAndItsExitCodeAndStoresNothing(String line, int code, String message) {
        long games = store.count("games");

        Output output = shell.pipe(line);

        assertThat(output.err()).hasLineCount(1).startsWith("[ERROR] ").contains(message);
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(code);
        assertThat(store.count("games")).isEqualTo(games);
    }

    @Test
    void aScriptSkipsCommentsGoesOnAfterErrorsAndExitsWithTheHighestCode() {
        Output output = shell.answer("\uFEFF# a comment\r\n\r\nadd '1\r\n  add 0\r\nadd 1,2\r\nexit\r\nadd 9\r\n");

        assertThat(output.out()).isEqualTo("Result: 3\n");
        assertThat(output.errors()).hasSize(2);
        assertThat(output.code()).isEqualTo(2);
    }

    @Test
    void aOneLetterCarIsNoSubcommandAndSpacesMayFollowCommas() {
        assertThat(shell.pipe("race s 5 --json", "race pobi, woni ,jun 5 --seed=42 --json")
                        .jsonLines())
                .extracting(race -> race.get("cars").size())
                .containsExactly(1, 3);
    }

    @Test
    void helpGivesEveryCommandAnExampleThatParses() {
        for (TestShell speaker : List.of(shell, TestShell.korean(store))) {
            JsonNode entries = speaker.run("help", "--json").json();
            String overview = speaker.run("help", "all").out();

            assertThat(entries.size()).isGreaterThan(25);
            for (JsonNode entry : entries) {
                String example = entry.get("example").asString();
                String parsed = speaker.with(
                        LineParser.class,
                        new StringWriter(),
                        parser -> parser.parse(parser.split(example)).commandName());
                assertThat(parsed).isEqualTo(entry.get("name").asString());
                assertThat(overview).contains(example);
            }
        }
        assertThat(shell.run("replay", "--help").out()).startsWith("replay <game> [--file F] [--to N]");
    }
}
