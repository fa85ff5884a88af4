package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Csv;
import dev.rollbook.doors.text.Percent;
import dev.rollbook.engine.Dice;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {

    private static TestStore store;
    private static TestShell shell;

    @BeforeAll
    static void play(@TempDir Path home) {
        store = TestStore.in(home);
        shell = TestShell.english(store);
        shell.pipe("player use 지우", "race a,b 3 --seed 42", "race =1+1,포비 2", "race a,b 5 --step", "adventure new")
                .succeeded();
        shell.pipe("token issue", "simulate race --games 25").succeeded();
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void everyListHasTheSameRowsAsCsvAndAsJson() {
        List<Commands.Declaration> reading = shell.with(Commands.class, new StringWriter(), Commands::all).stream()
                .filter(command -> command.name().matches(".* (list|history|types)|my-.*|games"))
                .toList();

        assertThat(reading).hasSizeGreaterThan(7).allSatisfy(command -> {
            String all = command.hasOption("limit") ? " --limit 1000" : "";
            int listed = shell.pipe(command.name() + all + " --json")
                    .succeeded()
                    .json()
                    .size();
            List<List<String>> rows = rows(shell.pipe(command.name() + " --csv"));

            assertThat(rows)
                    .hasSize(listed + 1)
                    .allMatch(row -> row.size() == rows.get(0).size());
        });
    }

    @Test
    void standingsKeepKoreanAndNamesAsTextAndSharesAsNumbers() {
        List<List<String>> rows = rows(TestShell.korean(store).run("leaderboard", "race", "--csv"));

        assertThat(rows.get(0)).startsWith("순위");
        assertThat(rows.subList(1, rows.size()))
                .allSatisfy(row -> assertThat(row.get(5)).isIn("0", "1"))
                .extracting(row -> row.get(1) + " " + row.get(2))
                .containsExactlyInAnyOrder("'=1+1 지우", "포비 지우");
    }

    @Test
    void aLimitStillCountsAndOtherTablesAreCsvToo() {
        assertThat(rows(shell.pipe("games --csv --limit 2"))).hasSize(3);
        assertThat(rows(shell.pipe("games --csv --page 1"))).hasSize(21);
        assertThat(rows(shell.pipe("events 1 --csv")).get(1).get(3)).isEqualTo("{\"rounds\":3}");
        assertThat(rows(shell.pipe("simulate race --games 3 --seed 1 --csv")).get(3))
                .containsExactly("lane 3", "3", "3", "1");
    }

    @Test
    void theRollsOfAGameAreThoseOfItsSeed() {
        List<List<String>> rows = rows(shell.pipe("replay 1 --rolls --csv"));

        assertThat(rows.get(0)).containsExactly("Game", "Roll", "Label", "Bound", "Value");
        assertThat(rows.subList(1, rows.size()))
                .hasSize(6)
                .allSatisfy(row -> assertThat(row.get(4))
                        .isEqualTo(String.valueOf(new Dice("42").roll(row.get(2), Integer.parseInt(row.get(3))))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "race a,b 1 --csv|2|prints no table",
                "games --csv --json|2|not both",
                "games --csv=yes|2|takes no value",
                "leaderboard --csv|2|name one game",
                "replay 1 --csv --to 1|2|all the rolls",
                "replay 3 --csv|1|has not ended"
            })
    void whatCannotBeCsvIsRefusedBeforeAnythingIsStored(String line, int code, String message) {
        long games = store.count("games");

        Output output = shell.pipe(line);

        assertThat(output.errors()).singleElement().asString().contains(message);
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(code);
        assertThat(store.count("games")).isEqualTo(games);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+1",
                "-1,2",
                "@A1",
                " =1",
                "＝1",
                "007",
                "1e3",
                "2/5",
                "2-4",
                "1,2",
                "TRUE",
                "1234567890123456"
            })
    void textThatASpreadsheetWouldChangeIsMarkedAsText(String text) {
        assertThat(parse(Csv.of(List.of("h"), List.of(List.of(text)))).get(1)).containsExactly("'" + text);
    }

    @Test
    void aSemicolonCannotStartANewCell() {
        assertThat(Csv.of(List.of("h"), List.of(List.of("a;=1+1")))).endsWith("\r\n\"a;=1+1\"\r\n");
    }

    @Test
    void numbersTimesAndPlainTextAreLeftAsTheyAre() {
        List<Object> row = List.of(-3, 12L, new Percent(2 / 3.0), "2026-01-31 09:05", "-", "a \"b\", c", "x\n\u001B");

        assertThat(Csv.of(List.of("이름"), List.of(row)))
                .isEqualTo("\uFEFF이름\r\n-3,12,0.6667,2026-01-31 09:05,-,\"a \"\"b\"\", c\",x\\u000A\\u001B\r\n");
    }

    private static List<List<String>> rows(Output output) {
        return parse(output.succeeded().out());
    }

    private static List<List<String>> parse(String csv) {
        assertThat(csv).startsWith("\uFEFF");
        try (CSVParser parser = CSVParser.parse(csv.substring(1), CSVFormat.RFC4180)) {
            return parser.stream().map(CSVRecord::toList).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
