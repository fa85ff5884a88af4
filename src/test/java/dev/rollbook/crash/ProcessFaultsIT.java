package dev.rollbook.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rollbook.doors.views.Json;
import dev.rollbook.play.commands.Preferences;
import dev.rollbook.testing.Jar;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.Running;
import dev.rollbook.testing.Shown;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Unpacked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The faults that take a real process. Linux only, for the tools that bring them about. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class ProcessFaultsIT {

    @TempDir
    Path home;

    private final Shown shown = new Shown();

    @BeforeEach
    void play() {
        try (TestStore store = Folders.openUntidily(home)) {
            var race = store.race(store.player("ash"), "a,b", 3, null);
            shown.add(race.number(), race.stored().receipt());
            store.get(Preferences.class).set("player", "ash");
        }
    }

    @Test
    void aSecondProcessThatCannotUseTheSocketIsTurnedAwayAndTheFirstGoesOn() throws IOException {
        Files.createDirectory(home.resolve("rollbook.sock.lock"));
        try (Running first = new Running(product())) {
            add(first);

            assertRefused(Jar.finish(product("add", "1,2"), ""), "Another Rollbook is using the data folder " + home);

            add(first);
        }
        assertStoreHoldsWhatWasShown();
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamedWithTheCause() throws IOException {
        // Root may write anywhere, unless it gives that right up.
        String[] asOrdinaryUser = System.getProperty("user.name").equals("root")
                ? new String[] {"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}
                : new String[0];
        assumeTrue(Jar.finish(under(new ProcessBuilder("true"), asOrdinaryUser), "")
                        .code()
                == 0);
        byte[] before = Files.readAllBytes(Folders.database(home));
        run("chmod", "-R", "a-w", home.toString());

        Output output = Jar.finish(under(product("add", "1,2"), asOrdinaryUser), "");

        run("chmod", "-R", "u+w", home.toString());
        assertRefused(output, "Cannot write to the data folder " + home + ": Permission denied");
        assertThat(Folders.database(home)).hasBinaryContent(before);
    }

    /** A limit on the size of files fails a write as a full disk does, and needs no file system of its own. */
    @Test
    void aFullDiskIsNamedUntilThereIsRoomAgain() {
        try (TestStore store = Folders.openUntidily(home)) {
            store.sql("UPDATE game_summaries SET headline = 'stale'");
        }
        try (Running shell = new Running(product())) {
            add(shell);
            String backup = "backup --file '" + home.resolve("backup.jsonl") + "'";
            String importing = "import --file '" + Incoming.shared().export() + "'";

            for (String command : List.of(backup, "add 1,2", "rebuild", importing)) {
                limitFiles(shell, "unlimited");
                assertThat(shell.ask("replay 1")).contains("Winners");
                limitFiles(shell, "1000");
                assertNamesTheFullDisk(shell.ask(command));
            }
            // H2 closed its file at the failure, and cannot open it without a write.
            assertNamesTheFullDisk(shell.ask("games"));

            limitFiles(shell, "unlimited");
            assertThat(shell.ask("rebuild")).startsWith("Rebuilt");
            add(shell);
            shell.type("exit");
            assertThat(shell.exitCode()).isEqualTo(3);
        }
        assertThat(home).isDirectoryNotContaining("glob:**.{part,jsonl}");
        assertStoreHoldsWhatWasShown();
    }

    @Test
    void ctrlCLetsAShortWriteFinishAndShowItsResult() {
        try (Running shell = new Running(interruptible())) {
            shell.type("add 1,2 --json\n".repeat(4000));
            shell.await("it has answered often", () -> games(shell.output()).size() > 20);

            shell.signal("INT");

            assertThat(shell.exitCode()).isEqualTo(130);
            noteGames(shell.output());
        }
        assertThat(shown.count()).isBetween(20, 3999);
        assertStoreHoldsWhatWasShown();
    }

    @Test
    void ctrlCRollsALongWriteBack() {
        try (Running shell = new Running(interruptible())) {
            add(shell);
            BooleanSupplier written = Folders.nextWrite(home);
            shell.type("import --file '" + Incoming.shared().export() + "'");
            shell.await("a part of the import is in the file", written);

            shell.signal("INT");

            assertThat(shell.exitCode()).isEqualTo(130);
            assertThat(shell.output())
                    .endsWith("Cancelled. What was already shown is stored, and nothing is half stored.");
        }
        assertStoreHoldsWhatWasShown();
    }

    private void add(Running shell) {
        noteGames(shell.ask("add 1,2 --json"));
    }

    private void noteGames(String output) {
        assertThat(games(output)).as(output).isNotEmpty();
        games(output)
                .forEach(game ->
                        shown.add(game.get("game").asLong(), game.get("receipt").asString()));
    }

    private static List<JsonNode> games(String output) {
        return output.lines()
                .filter(line -> line.startsWith("{\"game\""))
                .map(Json.MAPPER::readTree)
                .toList();
    }

    private void assertStoreHoldsWhatWasShown() {
        try (TestStore store = Folders.openUntidily(home)) {
            shown.assertAllIn(store);
            assertThat(store.count("commands")).isEqualTo(shown.count());
            assertThat(store.verifyAll().flaws()).isEmpty();
        }
    }

    private static void assertNamesTheFullDisk(String output) {
        assertThat(output).hasLineCount(1).startsWith("[ERROR]").contains("File too large");
    }

    private static void assertRefused(Output output, String message) {
        assertThat(output.err()).hasLineCount(1).startsWith("[ERROR] " + message);
        assertThat(output.out()).isEmpty();
        assertThat(output.code()).isEqualTo(3);
    }

    private ProcessBuilder product(String... arguments) {
        return Unpacked.jar().process(TestStore.h2(home), arguments);
    }

    /** A build that runs in the background hands down a SIGINT that is ignored. */
    private ProcessBuilder interruptible() {
        return under(product(), "env", "--default-signal=INT");
    }

    private static ProcessBuilder under(ProcessBuilder process, String... wrapper) {
        process.command().addAll(0, List.of(wrapper));
        return process;
    }

    private static void limitFiles(Running process, String bytes) {
        run("prlimit", "--pid=" + process.pid(), "--fsize=" + bytes + ":");
    }

    private static void run(String... command) {
        Jar.finish(new ProcessBuilder(command), "").succeeded();
    }
}
