package dev.rollbook.play.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.WebServer;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Lists;
import dev.rollbook.testing.Http;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.PlugIns;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlugInTest {

    @TempDir
    Path home;

    @Test
    void aGameFromAJarIsPlayedThroughTheApiAndShownEverywhere() {
        PlugIns.install(home, "Guess", "guess");
        PlugIns.install(home, "Pennies", "pennies");
        try (TestStore store = TestStore.in(home);
                WebServer server = WebServer.start(
                        store.context(), WebSettings.from(Map.of(), WebSettings.LOOPBACK, 0, Language.EN))) {
            Http http = new Http(server.url());
            http = http.as(http.post("/api/v1/players", "{'name':'ash'}").at("/token"));
            Http.Answer game = http.post("/api/v1/games", "{'type':'guess'}");

            assertThat(http.post("/api/v1/games/1/moves", "{'move':'Start'}").problem())
                    .isEqualTo("422 game.no-such-move");
            assertThat(http.post("/api/v1/games/1/moves", "{'move':'guess','arguments':{'number':11}}")
                            .problem())
                    .isEqualTo("422 given.number");
            while (game.at("/status").equals("playing")) {
                game = http.post(
                        "/api/v1/games/1/moves", game.json().get("moves").get(4).toString());
                assertThat(game.at("/text")).startsWith("Guessed: number 5, answer ");
            }

            assertThat(http.post("/api/v1/games/1/moves", "{'move':'guess'}").problem())
                    .isEqualTo("409 game.over");
            assertThat(http.get("/games/1/timeline").json().get("frames"))
                    .hasSize(1 + game.json().get("step").asInt());
            assertThat(http.get("/api/v1/games/1/verify").at("/verdict")).isEqualTo("verified");
            assertThat(http.get("/api/v1/standings/guess").at("/items/0/starts"))
                    .isEqualTo("1");
            assertThat(http.get("/").body()).contains("/play/guess", "/play/pennies");
            assertThat(http.get("/api/v1/game-types").json().findValuesAsString("type"))
                    .endsWith("guess", "pennies");
            assertThat(TestShell.english(store)
                            .pipe(
                                    "game check pennies --games 5",
                                    "match new pennies --bot",
                                    "game move show side=heads",
                                    "verify last")
                            .succeeded()
                            .out())
                    .contains("No fault found", "(hidden for now)", "Shown: seat 1, side heads", "Won by", "Verified");
        }
    }

    @Test
    void withoutItsJarAGameIsKeptWholeAndWithOtherRulesItIsNotCalledForged() throws IOException {
        Path jar = PlugIns.install(home, "Guess", "guess");
        String backup = home.resolve("backup.jsonl").toString();
        run("game new guess --seed 42", "game move guess number=5").succeeded();
        Files.delete(jar);

        Output without = run(
                "backup --file " + backup,
                "restore --file " + backup,
                "games",
                "verify 1",
                "game move guess number=1 --game 1");

        assertThat(without.out()).contains("guess");
        assertThat(without.errors()).hasSize(2).first().asString().contains("Unverifiable", "the jar of that game");

        PlugIns.install(home, "Guess", "guess", "\"too ", "\"far too ");
        assertThat(run("verify 1").errors())
                .singleElement()
                .asString()
                .contains("Unverifiable", "the record holds, but the rules differ");

        PlugIns.install(home, "Guess", "guess");
        assertThat(run("game move guess number=1 --game 1", "verify 1", "games")
                        .succeeded()
                        .out())
                .contains("Verified: game 1, 3 events", "cleared");
    }

    /** The jars, the store and its backup were made with the archive of 1.1.0, as its guide says. */
    @Test
    void theJarsOfAnEarlierReleaseLoadAndTheirGamesVerifyAndGoOn() throws IOException {
        Path made = Path.of("src/test/resources/releases/1.1.0/plug-ins");
        for (String jar : List.of("guess.jar", "pennies.jar")) {
            Files.copy(
                    made.resolve(jar),
                    Files.createDirectories(home.resolve("games")).resolve(jar));
        }
        try (InputStream store = new GZIPInputStream(Files.newInputStream(made.resolve("rollbook.mv.db.gz")))) {
            Files.copy(store, home.resolve("rollbook.mv.db"));
        }

        Output output = run(
                "verify --all",
                "verify --file " + made.resolve("backup.jsonl"),
                "game check guess",
                "game check pennies --games 10");

        assertThat(output.succeeded().out().lines())
                .filteredOn("Verified: 5 games, 38 events."::equals)
                .hasSize(2);
        assertThat(run(
                                "player use ash",
                                "game move guess number=1 --game 2",
                                "game move show side=heads --game 5",
                                "verify --all")
                        .succeeded()
                        .out())
                .contains("Guessed: number 1", "Won by", "Verified: 5 games");
    }

    @Test
    void aBrokenJarOrATakenTypeGetsOneMessageAndTheRestRuns() throws IOException {
        PlugIns.install(home, "Guess", "a");
        PlugIns.install(home, "Guess", "b", "\"guess\", Command", "\"race\", Command");
        PlugIns.install(home, "Guess", "c", "new State(0, false)", "new State(1 / 0, false)");
        Files.writeString(home.resolve("games/d.jar"), "not a jar");

        Output output = run("game new guess", "race a,b 1").succeeded();

        assertThat(output.err().lines().filter(line -> line.contains("left out")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("b.jar", "\"race\" is taken"),
                        line -> assertThat(line).contains("c.jar", "/ by zero"),
                        line -> assertThat(line).contains("d.jar", "zip"));
    }

    @Test
    void theCheckFindsEachKindOfFaultAndPlayStoresNoneOfThem() {
        installBadGames();
        Map<String, String> faults = Map.of(
                "random",
                "check.not-repeatable",
                "refusing",
                "check.refused",
                "lossy",
                "rules.not-storable",
                "endless",
                "check.stuck",
                "throwing",
                "rules.threw",
                "silent",
                "rules.no-event",
                "open-view",
                "check.leak",
                "open-event",
                "check.leak");

        try (TestStore store = TestStore.in(home)) {
            TestShell shell = TestShell.english(store);
            faults.forEach((type, code) -> {
                Output check = shell.run("game", "check", type, "--json");

                assertThat(check.code()).as(type).isEqualTo(4);
                assertThat(check.json().at("/fault/code").asString()).isEqualTo(code);
                assertThat(check.json().at("/fault/seed").asString())
                        .isEqualTo("check/" + check.json().get("games"));
                assertThat(check.json().at("/fault/channel").asString(""))
                        .isEqualTo(type.startsWith("open-") ? type.substring(5) : "");
                assertThat(check.json().at("/fault/moves/0").asString()).startsWith("new " + type);
            });
            for (String type : List.of("lossy", "throwing", "silent")) {
                assertThat(shell.pipe("game new " + type, "game move guess number=1")
                                .errors())
                        .singleElement()
                        .asString()
                        .contains("nothing was stored");
            }
            assertThat(shell.run("verify", "--all").succeeded().out()).startsWith("Verified: 3 games, 3 events.");
        }
    }

    @Test
    void theCheckShowsItsProgressAtATerminal() {
        StringWriter printed = new StringWriter();
        PrintWriter both = new PrintWriter(printed);
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            TestShell.english(store)
                    .run(new Surroundings(
                            List.of("game", "check", "calculator", "--games", "4"),
                            Map.of("ROLLBOOK_LANG", "en"),
                            ".",
                            ZoneId.systemDefault(),
                            new BufferedReader(Reader.nullReader()),
                            both,
                            both,
                            true,
                            false));
        }
        assertThat(printed.toString()).containsSubsequence("25%", "50%", "75%", "No fault found");
    }

    @Test
    void anEventInAnEarlierShapeIsReadInThePresentOneAndKeepsItsHash() {
        PlugIns.install(home, "Guess", "guess");
        String receipt = run("game new guess --seed 42 --json", "game move guess number=5 --json")
                .jsonLines()
                .get(1)
                .get("receipt")
                .asString();
        PlugIns.install(
                home,
                "Guess",
                "guess",
                "record Guessed(int number, String answer) implements Event {}",
                """
                record Guessed(String answer, List<Integer> numbers) implements Event {}
                record Before(int number, String answer) {}
                public Vocabulary<Event> events() {
                    return super.events().withEarlier("Guessed", Before.class, old -> new Guessed(old.answer(), List.of(old.number())));
                }""",
                "new Guessed(guess.number(), answer)",
                "new Guessed(answer, List.of(guess.number()))");

        Output after = run("game move guess number=1", "verify 1 --receipt " + receipt, "replay 1", "events 1 --json")
                .succeeded();

        assertThat(after.out())
                .contains("Verified", "numbers [5]", "\"number\":5", "\"numbers\":[1]},\"schemaVersion\":2");
    }

    private void installBadGames() {
        bad("Guess", "random", "dice.roll(\"secret\", 10)", "new Random().nextInt(10)");
        bad("Guess", "refusing", "rangeClosed(1, 10)", "rangeClosed(1, 11)");
        bad(
                "Guess",
                "lossy",
                "String answer) implements",
                "Object answer) implements",
                "guess.number(), answer)",
                "guess.number(), 1L)");
        bad(
                "Guess",
                "endless",
                "found ? Status.CLEARED : step == 3 ? Status.DEFEATED : Status.PLAYING",
                "Status.PLAYING",
                "IntStream.rangeClosed(1, 10)",
                "IntStream.of(1).limit(state.step() < 9 ? 1 : 0)");
        bad("Guess", "throwing", "int secret = 1", "if (true) throw new Error(\"boom\"); int secret = 1");
        bad("Guess", "silent", "List.of(new Guessed(guess.number(), answer))", "List.of()");
        bad("Pennies", "open-view", "state.isOver() ? state :", "true ? state :");
        bad("Pennies", "open-event", "shown.seat() != seat", "false");
    }

    private void bad(String example, String type, String... changes) {
        List<String> all =
                Lists.join(List.of(changes), List.of("super(\"" + example.toLowerCase(Locale.ROOT), "super(\"" + type));
        PlugIns.install(home, example, type, all.toArray(String[]::new));
    }

    private Output run(String... script) {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            return TestShell.english(store).pipe(script);
        }
    }
}
