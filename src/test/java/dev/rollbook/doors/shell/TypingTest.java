package dev.rollbook.doors.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Input as people really type it, and streams as they really are. */
class TypingTest {

    private static TestStore store;
    private static TestShell shell;

    @BeforeAll
    static void open(@TempDir Path home) {
        store = TestStore.in(home);
        shell = TestShell.english(store);
        shell.pipe("player use ash", "add 1", "add 2").succeeded();
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void shellGivesAPromptWithoutATerminalAndAsksForWhatIsMissing() {
        Output output = shell.answer("events\n1\nshell\n", "shell").succeeded();

        assertThat(output.out()).containsSubsequence("Welcome back, ash", "ash", "> Enter <game>", "> ", "Calcul");
        assertThat(output.errors()).containsExactly("[ERROR] The shell is open already.");
    }

    @Test
    void aPipeThatStaysSilentGetsOneHintAndABusyOneGetsNone() throws IOException {
        StringWriter err = new StringWriter();
        PipedWriter typist = new PipedWriter();
        Surroundings silent = surroundings(new BufferedReader(new PipedReader(typist)), new StringWriter(), err);
        CompletableFuture<Integer> code = CompletableFuture.supplyAsync(() -> shell.run(silent));

        Waits.until("it hints", () -> err.toString().contains("rollbook shell"));
        typist.write("version\n");
        typist.close();

        assertThat(code.join()).isZero();
        assertThat(err.toString()).hasLineCount(1);
        assertThat(shell.pipe("version").err()).isEmpty();
    }

    @Test
    void fullWidthDigitsAreDigits() {
        assertThat(shell.run("games", "--limit", "１", "--json").json()).hasSize(1);
        assertThat(shell.run("replay", "＃２", "--json").json().get("game").asInt())
                .isEqualTo(2);
        assertThat(chosen("２．\n", false, "a", "b")).isEqualTo("b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "attack|Did you mean \"battle attack\"?",
                "atack|Did you mean \"battle attack\"?",
                "history --limit 3|Did you mean \"race history\"?",
                "도움말|Did you mean \"help\"?",
                "hlep|Did you mean \"help\"?",
                "ｈｅｌｐ|Did you mean \"help\"?",
                "순위|\"leaderboard\"",
                "standings|\"leaderboard\"",
                "종료|\"exit\"",
                "list|\"match list\", \"player list\"",
                "batle attack|Did you mean \"battle attack\"?",
                "help attack|Did you mean \"battle attack\"?",
                "zzzzzz|\"zzzzzz\". \"help\" lists them."
            })
    void anUnknownCommandGetsAGuessOnlyIfThereIsAGoodOne(String line, String guess) {
        Output output = shell.pipe(line);

        assertThat(output.errors()).singleElement().asString().contains(guess);
        assertThat(output.code()).isEqualTo(2);
    }

    @Test
    void exitLeavesFromAMenuOrAQuestion() {
        for (Output output : List.of(
                shell.pipe("play", "", "", "", "exit", "version"),
                shell.pipe("race", "a,b", " QUIT ", "version"),
                shell.answer("race\nexit\nversion\n", "shell"))) {
            assertThat(output.succeeded().errors()).isEmpty();
            assertThat(output.out()).doesNotContain("storage format");
        }
    }

    @Test
    void aScriptMayStillNameACarExit() {
        assertThat(shell.pipe("race --quiet", "exit", "1").succeeded().out()).endsWith(": exit\n");
    }

    @Test
    void aMenuOfOneChoiceIsNotPutToAPersonButTakesAScriptsAnswer() {
        assertThat(chosen("", true, "only")).isEqualTo("only");
        assertThat(shell.<Questions, String>with(Questions.class, "1\nnext\n", new StringWriter(), questions -> {
                    questions.choose("Which?", List.of("only"), entry -> entry);
                    return questions.ask(List.of("And then?"), answer -> answer);
                }))
                .isEqualTo("next");
    }

    @Test
    void aMenuTakesANumberBeforeALabelAndEnterForTheFirst() {
        assertThat(chosen("2\n", true, "2", "5")).isEqualTo("5");
        assertThat(chosen("9\nFOLD\n", true, "call", "fold")).isEqualTo("fold");
        assertThat(chosen("\n", true, "call", "fold")).isEqualTo("call");
    }

    @Test
    void aClosedPipeEndsAScriptInSilence() {
        long games = store.count("games");
        StringWriter err = new StringWriter();
        // It is connected to no reader, so every write fails.
        Writer closed = new PipedWriter();

        int code = shell.run(surroundings(new BufferedReader(new StringReader("race a,b 9\nadd 1\n")), closed, err));

        assertThat(err.toString()).isEmpty();
        assertThat(code).isEqualTo(141);
        assertThat(store.count("games")).isEqualTo(games + 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "replay 999 --json|1|game.unknown",
                "--json rase|2|usage.command",
                "games --limt 1 --json|2|usage.option",
                "add --json \"1|2|usage.quote"
            })
    void aRefusalUnderJsonEndsWithItsCodeAndMessage(String line, int exit, String code) {
        Output output = shell.pipe(line);
        List<String> lines = output.err().lines().toList();
        JsonNode refusal = Json.MAPPER.readTree(lines.get(1));

        assertThat(lines)
                .hasSize(2)
                .first()
                .isEqualTo("[ERROR] " + refusal.get("message").asString());
        assertThat(refusal.get("code").asString()).isEqualTo(code);
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(exit);
    }

    @Test
    void theValueOfAPairIsOneWordOnlyWherePairsAreTaken() {
        String team = "team=[{\"pokemon\": \"pika ]\\\" chu\"}, {}]";
        String line = "move title=\"Club 'draw\" " + team + " 이름='가 나' open=[1 n=2";

        assertThat(LineSplitter.split(line, true))
                .extracting(LineSplitter.Word::text)
                .containsExactly("move", "title=Club 'draw", team, "이름=가 나", "open=[1", "n=2");
        assertThat(shell.pipe("add --json a=\"1 2\"").json().get("input").asString())
                .isEqualTo("a=\"1 2\"");
    }

    private static String chosen(String typed, boolean person, String... entries) {
        PrintWriter nowhere = new PrintWriter(new StringWriter());
        Surroundings surroundings = new Surroundings(
                person ? List.of("shell") : List.of(),
                Map.of(),
                ".",
                ZoneId.systemDefault(),
                new BufferedReader(new StringReader(typed)),
                nowhere,
                nowhere,
                false,
                false);
        return shell.within(
                surroundings,
                context -> context.getBean(Questions.class).choose("Which?", List.of(entries), entry -> entry));
    }

    private static Surroundings surroundings(BufferedReader in, Writer out, Writer err) {
        return new Surroundings(
                List.of(),
                Map.of("LANG", "en"),
                ".",
                ZoneId.systemDefault(),
                in,
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                true);
    }
}
