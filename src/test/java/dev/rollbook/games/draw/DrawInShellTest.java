package dev.rollbook.games.draw;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.draw.rules.DrawPhase;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("journal")
class DrawInShellTest extends WithDraws {

    @Test
    void aSpreadsheetIsSealedDrawnAndCheckedAgainstItsAnnouncement() throws IOException {
        String rows = IntStream.rangeClosed(1, 240)
                .mapToObj(n -> "회원" + n + ";m" + n + "@example.org;" + (1 + n % 3))
                .collect(joining("\r\n"));
        Files.writeString(
                Path.of(file("list.csv")), "겨울 추첨;;\r\n이름;이메일;응모권\r\n" + rows, Charset.forName("x-windows-949"));

        Output opened = run(
                "draw",
                "new",
                "title=Winter",
                "prizes=Bike,50,000 won,Mug,Mug,Pen",
                "alternates=2",
                "--file",
                file("list.csv"));
        assertThat(opened.out()).contains("회원240", "240 entrants and 480 tickets", "Bike | 50,000 won | Mug");
        assertThat(opened.err()).contains("Read 240 names", "rows 1, 2").doesNotContain("Warning");

        String announcement = run("draw", "seal").out();
        String code = state().seal().code();
        assertThat(announcement)
                .startsWith("Draw: Winter\n240 entrants, 480 tickets, 5 prizes, 2 alternates\nCode: " + code)
                .contains("drand-quicknet:" + ROUND, "/draw/");
        assertThat(shell.run("draw", "cancel").code()).isEqualTo(1);

        JsonNode draw = drawn();
        int first = draw.at("/picks/0").asInt();
        int alternate = draw.at("/picks/5").asInt();
        assertThat(draw.at("/winners/0/name").asString()).isEqualTo("회원" + first);
        run("draw", "pass", "" + first, "--reason", "No", "answer");
        assertThat(run("draw", "show", "--csv").out()).contains("1,Bike," + first + ",회원" + first, ",No answer");

        String verdict = run("verify", "--file", export(), "--code", code).out();
        assertThat(verdict.lines().findFirst().orElseThrow())
                .contains(code, DrawTimes.shown(ROUND_TIME, ZoneOffset.UTC));
        assertThat(verdict)
                .contains("Bike: 회원" + first + " ", "By the organiser's word", "Bike goes to 회원" + alternate + " ")
                .doesNotContain("drew the seed");
        assertThat(Files.readString(Path.of(export()))).doesNotContain("example.org");
        assertThat(run("verify", "--all").err()).contains("No seed decides a draw");
    }

    @Test
    void twentyDiceDrawItWithNoInternet() {
        relay.goDown();
        assertThat(run("draw", "new", "title=T", "prizes=P").err()).contains("No relay of drand answers", "dice");
        int asked = relay.requests();

        openDraw("numbers=dice");
        String code = seal();
        assertThat(shell.run("draw", "settle", "1 2 3").err()).contains("takes 20");
        JsonNode draw = run("draw", "settle", ROLLED, "--json").json();

        assertThat(draw.get("source").asString()).startsWith("numbers:20:6:Twenty dice");
        assertThat(draw.get("winners")).hasSize(2);
        assertThat(relay.requests()).isEqualTo(asked);
        assertThat(run("verify", "last", "--code", code).out()).contains("organiser's word", ROLLED.replace(' ', ','));
        assertThat(run("verify", "last", "--value", ROLLED).out()).contains("The value is the one that you gave");
        assertThat(shell.run("verify", "last", "--value", ROLLED.replaceFirst("3", "4"))
                        .code())
                .isEqualTo(4);
    }

    @Test
    void numbersAreNotTakenBeforeTheAnnouncedTime() {
        openDraw("numbers=dice", "drawAt=" + ROUND_TIME);
        seal();

        setTime(ROUND_TIME.minusSeconds(1));
        assertThat(shell.run("draw", "settle", ROLLED).err()).contains(DrawTimes.shown(ROUND_TIME, ZoneOffset.UTC));
        assertThat(state().phase()).isEqualTo(DrawPhase.SEALED);

        setTime(ROUND_TIME);
        run("draw", "settle", ROLLED);
        assertThat(state().phase()).isEqualTo(DrawPhase.DRAWN);
    }

    @Test
    void anImportedDrawTakesNothingThatSomeoneCouldChoose() {
        openDraw();
        openDraw("numbers=dice");
        seal();
        openDraw();
        seal();
        run("export", "--all", "--file", file("all.jsonl"));

        try (TestStore other = TestStore.with(TestStore.h2(folder.resolve("other")))) {
            relay.serving(other);
            TestShell there = TestShell.english(other);
            assertThat(there.run("import", "--file", file("all.jsonl"), "--json")
                            .succeeded()
                            .json()
                            .get("unfinished"))
                    .isEmpty();
            there.run("draw", "settle", SIGNATURE, "--game", "3").succeeded();
            String winner = there.run("draw", "show", "3", "--json")
                    .json()
                    .at("/picks/0")
                    .toString();
            long commands = other.count("commands");

            for (String command : List.of(
                    "add Zed --game 1",
                    "remove 1 --game 1",
                    "seal 1",
                    "cancel 1",
                    "settle " + ROLLED + " --game 2",
                    "pass " + winner + " --reason None --game 3")) {
                assertThat(there.run(("draw " + command).split(" ")).err())
                        .as(command)
                        .contains("was imported");
            }
            assertThat(other.count("commands")).isEqualTo(commands);
            there.run("draw", "forget", "--all", "--game", "1").succeeded();
        }
    }

    @Test
    @Tag("slow")
    void aFileThatIsAmbiguousOrWrongAddsNobodyAndSaysWhy() throws IOException {
        openDraw();
        Files.writeString(Path.of(file("two.csv")), "Ann,Red\nBo,Blue\n");
        Files.writeString(Path.of(file("bad.csv")), "Name,Tickets\nAnn,2\n\nBo,two\n");

        assertThat(shell.run("draw", "add", "--file", file("two.csv")).err())
                .contains("--column", "Ann, Bo", "Red, Blue");
        assertThat(shell.run("draw", "add", "--file", file("bad.csv")).err())
                .contains("Row 4", "\"two\"", "Nobody was added");
        assertThat(state().entrants().count()).isEqualTo(5);

        assertThat(run("draw", "add", "--file", file("two.csv"), "--column", "1")
                        .out())
                .contains("The same name: Ann (no. 1), Ann (no. 6)");
        assertThat(run("draw", "add", "Еve", "--tickets", "3").out())
                .contains("Names that look alike: Eve (no. 5)", "10 tickets");
        run("draw", "remove", "6");
        assertThat(run("draw", "show", "--entrants", "--json").json().findValues("number"))
                .map(JsonNode::asInt)
                .containsExactly(1, 2, 3, 4, 5, 7, 8);
    }

    @Test
    @Tag("slow")
    void aFileThatIsNoExportIsCalledThat() throws IOException {
        Files.writeString(Path.of(file("empty")), "");
        Files.writeString(Path.of(file("list.csv")), "Name,Tickets\nAnn,2\n");
        Files.write(Path.of(file("list.xlsx")), Workbooks.of(Map.of("List", Workbooks.rows("Name", "Ann"))));

        for (String name : List.of("empty", "list.csv", "list.xlsx")) {
            for (Output output : List.of(
                    shell.run("verify", "--file", file(name)),
                    shell.run("verify", "--file", file(name), "--code", "0".repeat(64)))) {
                assertThat(output.errors()).as(name).containsExactly("[ERROR] This file is not a Rollbook export.");
                assertThat(output.code()).isEqualTo(1);
            }
        }
    }

    @Test
    @Tag("slow")
    void forgottenNamesBreakNoReceiptAndOutlastARestoreAndAnImport() throws IOException {
        openDraw();
        String code = seal();
        String receipt = drawn().get("receipt").asString();
        run("backup", "--file", file("backup.jsonl"));
        run("export", "last", "--file", file("before.jsonl"));

        run("draw", "forget", "3");
        run("restore", "--file", file("backup.jsonl"));
        run("import", "--file", file("before.jsonl"));

        assertThat(Files.readString(Path.of(export()))).contains("Ann").doesNotContain("민준");
        assertThat(run("verify", "--file", export(), "--code", code, "--receipt", receipt)
                        .out())
                .contains("1 entry with 1 ticket has no name");

        // A later backup carries the forgetting to another store.
        run("backup", "--file", file("later.jsonl"));
        try (TestStore moved = TestStore.with(TestStore.h2(folder.resolve("moved")))) {
            TestShell.english(moved)
                    .run("restore", "--file", file("later.jsonl"))
                    .succeeded();
            TestShell.english(moved)
                    .run("restore", "--file", file("backup.jsonl"))
                    .succeeded();
            assertThat(TestShell.english(moved)
                            .run("draw", "show", "1", "--entrants")
                            .out())
                    .contains("Ann")
                    .doesNotContain("민준");
        }

        run("draw", "forget", "--all");
        run("restore", "--file", file("backup.jsonl"));
        assertThat(store.query("SELECT name FROM kept_names WHERE name IS NOT NULL OR salt IS NOT NULL"))
                .isEmpty();
        assertThat(run("verify", "1", "--code", code, "--receipt", receipt).out())
                .contains("5 entries with 5 tickets", "Bike: (forgotten)");
    }

    @Test
    @Tag("tools")
    void theScriptInTheDocsFinishesASealedExport() throws IOException {
        openDraw("rule=Reply in 7 days");
        run("draw", "remove", "2");
        run("draw", "add", "Zoë", "--tickets", "9");
        run("draw", "forget", "4");
        String code = seal();
        String sealed = export();
        String script = Files.readString(Path.of("docs/draws.md"))
                .split("```python\n", -1)[1]
                .split("```", -1)[0];
        Files.writeString(Path.of(file("draw.py")), script);
        ProcessBuilder python = new ProcessBuilder("python3", "-X", "utf8", file("draw.py"), sealed, SIGNATURE);

        List<String> expected = new ArrayList<>(List.of(code + " drand-quicknet:" + ROUND));
        drawn().get("picked")
                .forEach(pick ->
                        expected.add(pick.get("number") + " " + pick.get("name").stringValue("None")));
        assertThat(Jar.finish(python, "").succeeded().out().lines()).hasSize(4).isEqualTo(expected);
        assertThat(script.lines().filter(line -> !line.isBlank())).hasSizeLessThanOrEqualTo(25);

        String honest = Files.readString(Path.of(sealed));
        Files.writeString(Path.of(sealed), honest.replace("Zoë", "Mallory"));
        assertThat(Jar.finish(python, "").err()).contains("A name was changed");
        // A count below 0 would take the chances of the next entrants.
        Files.writeString(Path.of(sealed), honest.replace("tickets\\\":9", "tickets\\\":-1"));
        assertThat(Jar.finish(python, "").err()).contains("Bad tickets");
    }
}
