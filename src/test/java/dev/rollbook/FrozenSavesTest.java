package dev.rollbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.rollbook.doors.views.Json;
import dev.rollbook.engine.Reason;
import dev.rollbook.proof.archive.MigrationBackup;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.TestShell;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the release of each format stored. If one of these fails, mend the code: the files never change. */
@ParameterizedClass(name = "format {0}")
@CsvSource({"1, 11, 110, ''", "2, 18, 183, '지우 1516 misty 1484'", "3, 24, 214, '지우 1516 misty 1484'"})
class FrozenSavesTest {

    private final int format;
    private final Path saves;
    private final String export;
    private final int games;
    private final int events;
    private final String ratings;

    @TempDir
    Path home;

    FrozenSavesTest(int format, int games, int events, String ratings) {
        this.format = format;
        this.saves = Path.of("src/test/resources/saves/format-" + format);
        this.export = saves.resolve("export.jsonl").toString();
        this.games = games;
        this.events = events;
        this.ratings = ratings;
    }

    @Test
    void theDatabaseOpensAndPlaysOn() throws IOException {
        unpackDatabase();
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            TestShell shell = TestShell.english(store);
            assertEveryGameIsWhole(shell);
            assertWhatIsLocalIsKept(shell);
            assertUnfinishedGamesGoOn(shell);
        }
    }

    @Test
    @Tag("journal")
    void theBackupRestoresAndPlaysOn() throws IOException {
        try (TestStore store = TestStore.in(home)) {
            TestShell shell = TestShell.english(store);
            shell.run("restore", "--file", saves.resolve("backup.jsonl").toString())
                    .succeeded();
            assertEveryGameIsWhole(shell);
            assertWhatIsLocalIsKept(shell);
            assertUnfinishedGamesGoOn(shell);
        }
    }

    @Test
    @Tag("journal")
    void theExportImportsAndPlaysOn() throws IOException {
        try (TestStore store = TestStore.in(home)) {
            TestShell shell = TestShell.english(store);
            shell.run("verify", "--file", export).succeeded();
            shell.run("import", "--file", export).succeeded();
            shell.run("player", "use", "ash").succeeded();
            assertEveryGameIsWhole(shell);
            assertUnfinishedGamesGoOn(shell);
        }
    }

    @Test
    void theDatabaseIsBackedUpAsItsOwnReleaseWouldBeforeItIsMigrated() throws IOException {
        assumeThat(format).as("today's format needs no migration").isLessThan(3);
        unpackDatabase();
        byte[] original = Files.readAllBytes(home.resolve("rollbook.mv.db"));
        Path backups = Files.writeString(home.resolve("backups"), "in the way");
        List<Reason> notices = new ArrayList<>();
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            store.get(Store.class).beforeMigration(new MigrationBackup(Map.of(), home, notices::add));
            TestShell shell = TestShell.english(store);
            assertThat(shell.run("verify").err()).contains("was not migrated");
            assertThat(home.resolve("rollbook.mv.db")).hasBinaryContent(original);

            Files.delete(backups);
            shell.run("verify").succeeded();

            Path backup = Path.of(notices.get(0).details().get(0));
            assertThat(backups.toFile().list()).hasSize(1);
            assertThat(butForTheAdminRecord(backup))
                    .containsExactlyInAnyOrderElementsOf(butForTheAdminRecord(saves.resolve("backup.jsonl")));
            shell.run("restore", "--file", backup.toString()).succeeded();
        }
    }

    /** The frozen backup was taken a moment before the database was closed. */
    private static List<JsonNode> butForTheAdminRecord(Path backup) throws IOException {
        return Files.readAllLines(backup).stream()
                .filter(line -> !line.matches(".*(admin.action|\"record\":\"end\").*"))
                .map(Json.MAPPER::readTree)
                .toList();
    }

    @Test
    void theMigrationThatMadeTheDatabaseIsUnchanged() throws IOException {
        unpackDatabase();
        Flyway flyway = Flyway.configure()
                .dataSource("jdbc:h2:" + home.resolve("rollbook") + ";IFEXISTS=TRUE", "sa", "")
                .ignoreMigrationPatterns("*:pending")
                .load();

        assertThat(flyway.info().applied()).isNotEmpty();
        assertThat(flyway.validateWithResult().getAllErrorMessages()).isEmpty();
    }

    private void assertEveryGameIsWhole(TestShell shell) {
        assertThat(shell.run("verify", "--all").succeeded().out())
                .endsWith("Verified: " + games + " games, " + events + " events.\n");
        for (int game = 1; game <= games; game++) {
            shell.run("replay", String.valueOf(game)).succeeded();
        }
        Path again = home.resolve("again.jsonl");
        shell.run("export", "--all", "--file", again.toString()).succeeded();
        assertThat(betweenFirstAndLastLine(again)).isEqualTo(betweenFirstAndLastLine(Path.of(export)));
    }

    /** Those two differ with the format. */
    private static List<String> betweenFirstAndLastLine(Path file) {
        List<String> lines = org.assertj.core.api.Assertions.linesOf(file, UTF_8);
        return lines.subList(1, lines.size() - 1);
    }

    private void assertWhatIsLocalIsKept(TestShell shell) {
        // The second duel was voided, and the league's duel is unplayed.
        assertThat(shell.run("leaderboard", "duel", "--json")
                        .json()
                        .valueStream()
                        .map(row -> row.get("player").asString() + " " + row.get("rating"))
                        .collect(joining(" ")))
                .isEqualTo(ratings);
        assertThat(shell.run("token", "list", "--json").json().findValuesAsString("holder"))
                .containsExactly("ash");
        assertThat(shell.run("leaderboard", "race", "--json").json().findValuesAsString("car"))
                .containsExactlyInAnyOrder("포비", "woni", "🚗");
    }

    private static void assertUnfinishedGamesGoOn(TestShell shell) {
        assertThat(shell.run("race", "advance", "--rounds", "3").out()).endsWith("jun : -----\n\nWinners : jun\n");
        assertThat(shell.run("battle", "attack").out())
                .contains("Turn 2", "11/30 Bulbasaur", " 9/30 Villain Charmander");
        assertThat(shell.run("my-pokemon", "--json").json().findValuesAsString("kind"))
                .containsExactly("bulbasaur");
        shell.run("verify", "--all").succeeded();
    }

    private void unpackDatabase() throws IOException {
        try (InputStream file = new GZIPInputStream(Files.newInputStream(saves.resolve("rollbook.mv.db.gz")))) {
            Files.copy(file, home.resolve("rollbook.mv.db"));
        }
    }
}
