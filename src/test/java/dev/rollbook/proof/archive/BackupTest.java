package dev.rollbook.proof.archive;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Sha256;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.play.bots.Simulator;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.play.commands.Play;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Verifier;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Seed;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.testing.Output;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.WithStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class BackupTest extends WithStore {

    private Path file;

    @BeforeEach
    void playSomeGames() {
        file = folder.resolve("backup.jsonl");
        store.race(ash, "pobi,woni", 3, null);
        store.player("someone without games");
        long adventure = store.adventure(ash, "forest", null).number();
        store.get(Play.class)
                .act(ash, PokemonRules.V1, adventure, state -> new Attack(), new Guard(new Guard.Key("k", "h"), null));
    }

    @Test
    void aRestoreBringsBackEveryRowAndKeepsTheStoreItReplaces() {
        Map<String, ?> backedUp = everyRow();
        backUp();
        store.add(store.player("later"), "1");
        Map<String, ?> replaced = everyRow();

        Path kept = restore(file).kept();
        assertThat(everyRow()).isEqualTo(backedUp);

        restore(kept);
        assertThat(everyRow()).isEqualTo(replaced);
    }

    @Test
    void aBackupTakenDuringPlayIsOneMoment() {
        long race = store.steppedRace(ash, "a,b", 9, null).number();
        store.get(Simulator.class).run(new RaceBot(1, 1), 300, Seed.random(), Meter.SILENT);
        Map<String, ?> atTheStart = everyRow();

        // The meter is called between pages, so this play falls in the middle of the backup.
        store.get(Backups.class).backUp(file, false, (done, total) -> {
            store.advance(ash, race, 1);
            store.adventure(store.player("player " + done), "ocean", null);
        });

        assertThat(everyRow()).isNotEqualTo(atTheStart);
        restore(file);
        assertThat(everyRow()).isEqualTo(atTheStart);
    }

    @Test
    void aCutOrEditedBackupIsRefusedBeforeAnythingChanges() throws IOException {
        String text = Files.readString(backUp());
        store.add(ash, "1");
        Map<String, ?> before = everyRow();

        for (String bad : List.of(
                text.substring(0, text.length() / 2), text.replace("\"imported\":false", "\"imported\":true"))) {
            Files.writeString(file, bad);
            assertThat(shell.run("restore", "--file", file.toString()).code()).isEqualTo(4);
        }

        assertThat(everyRow()).isEqualTo(before);
        assertThat(shell.run("import", "--file", file.toString()).errors())
                .singleElement()
                .asString()
                .contains("restore --file");
    }

    @Test
    void aGameThatWasAlreadyDamagedComesBackAsItWasAndIsNamed() {
        store.sql("UPDATE events SET payload = 'junk' WHERE game_id = 1 AND version = 4");
        StoredGame damaged = store.get(Games.class).record(1);

        Backups.Restored restored = restore(backUp());

        assertThat(restored.audit().flaws()).extracting(Flaw::game).containsExactly(1L);
        assertThat(store.get(Games.class).record(1)).isEqualTo(damaged);
        assertThat(store.get(Verifier.class).verify(2).passed()).isTrue();
    }

    @Test
    void aBackupIsHeldToItsCounter() throws IOException {
        String text = Files.readString(backUp());

        Files.writeString(file, resealed(text.replace("\"game\",\"latest\":2", "\"game\",\"latest\":10")));
        Output ahead = shell.run("verify", "--file", file.toString());
        assertThat(ahead.code()).isEqualTo(4);
        assertThat(ahead.err()).contains("Incomplete", "game numbers 3 to 10 were given out");

        Files.writeString(file, resealed(text.replace("\"game\",\"latest\":2", "\"game\",\"latest\":1")));
        assertThat(shell.run("restore", "--file", file.toString()).succeeded().err())
                .contains("holds game 2, but its counter of games is at 1");
        assertThat(store.add(ash, "1").number()).isEqualTo(3);
    }

    @Test
    void aStoreThatLacksAGameIsBackedUpWithAWarning() {
        store.sql("UPDATE counters SET latest = 3 WHERE name = 'game'");
        store.add(ash, "1");

        assertThat(shell.run("backup", "--file", file.toString()).succeeded().err())
                .contains("game number 3 was given out");
    }

    @Test
    void noNumberMeansTwoGamesWhicheverBackupsAreRestored() throws IOException {
        Path early = Files.move(backUp(), folder.resolve("early"));
        String third = store.add(ash, "3").stored().receipt();
        store.add(ash, "4");
        Path late = Files.move(backUp(), folder.resolve("late"));

        restore(early);
        assertThat(store.add(ash, "5").number()).isEqualTo(5);
        assertThat(shell.run("verify", "3").code()).isEqualTo(1);
        assertEverythingVerifies(3);

        restore(early);
        assertThat(store.add(ash, "6").number()).isEqualTo(6);
        assertEverythingVerifies(3);

        restore(late);
        assertThat(store.get(Games.class).record(3).receipt()).isEqualTo(third);
        assertThat(store.add(ash, "7").number()).isEqualTo(7);
        assertEverythingVerifies(5);

        store.sql("UPDATE skipped_numbers SET last_number = 5");
        assertThat(store.verifyAll().flaws()).extracting(Flaw::game).containsExactly(6L);
        assertThat(shell.run("backup", "--file", file.toString(), "--force").err())
                .contains("game number 6 was given out");
    }

    @Test
    void aStoreKeepsItsIdentityAndItsBackupsCarryIt() throws IOException {
        String ours = store.get(Backups.class).identity();
        assertThat(Files.readString(backUp())).contains(ours);
        try (TestStore other = TestStore.in(folder.resolve("other"))) {
            String theirs = other.get(Backups.class).identity();

            other.get(Backups.class).restore(file, Meter.SILENT);

            assertThat(other.get(Backups.class).identity()).isEqualTo(theirs).isNotEqualTo(ours);
        }
    }

    private void assertEverythingVerifies(int games) {
        assertThat(shell.run("verify", "--all").succeeded().out()).startsWith("Verified: " + games + " games");
        assertThat(shell.run("backup", "--file", file.toString(), "--force")
                        .succeeded()
                        .err())
                .isEmpty();
        shell.run("verify", "--file", file.toString()).succeeded();
        shell.run("rebuild").succeeded();
    }

    @Test
    void aCounterThatTheBackupLacksIsKept() {
        backUp();
        store.sql("INSERT INTO counters VALUES ('newer', 7)");

        restore(file);

        assertThat(store.count("counters WHERE name = 'newer' AND latest = 7")).isEqualTo(1);
    }

    private static String resealed(String text) {
        int lastLine = text.lastIndexOf("{\"record\":\"end\"");
        String body = text.substring(0, lastLine);
        return body + text.substring(lastLine).replaceFirst("[0-9a-f]{64}", Sha256.of(body));
    }

    private Path backUp() {
        store.get(Backups.class).backUp(file, false, Meter.SILENT);
        return file;
    }

    private Backups.Restored restore(Path backup) {
        return store.get(Backups.class).restore(backup, Meter.SILENT);
    }

    /** Asks the database for its tables, so that a new one which backups forget fails here. */
    private Map<String, ?> everyRow() {
        String tables = "SELECT table_name FROM information_schema.tables"
                + " WHERE LOWER(table_schema) = 'public' AND table_name <> 'flyway_schema_history'";
        return store.query(tables).stream()
                .map(row -> row.get("table_name").toString())
                .filter(table -> !table.matches("(?i)admin_actions|skipped_numbers"))
                .collect(toMap(table -> table, this::rowsOf));
    }

    /** But for the counts of admin actions and of games, which a restore does not put back. */
    private List<?> rowsOf(String table) {
        return store.query("SELECT * FROM " + table + " ORDER BY 1").stream()
                .filter(row ->
                        !row.containsValue("admin-action") && !(row.containsKey("latest") && row.containsValue("game")))
                .map(Object::toString)
                .sorted()
                .toList();
    }
}
