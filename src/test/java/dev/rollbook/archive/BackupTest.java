package dev.rollbook.archive;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.audit.Flaw;
import dev.rollbook.audit.Verifier;
import dev.rollbook.games.pokemon.rules.AdventureCommand.Attack;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.games.race.RaceBot;
import dev.rollbook.journal.Seed;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Guard;
import dev.rollbook.play.Meter;
import dev.rollbook.play.Play;
import dev.rollbook.simulation.Simulator;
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
        StoredGame damaged = store.get(Play.class).record(1);

        Backups.Restored restored = restore(backUp());

        assertThat(restored.audit().flaws()).extracting(Flaw::game).containsExactly(1L);
        assertThat(store.get(Play.class).record(1)).isEqualTo(damaged);
        assertThat(store.get(Verifier.class).verify(2).passed()).isTrue();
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
                .collect(toMap(table -> table, table -> store.query("SELECT * FROM " + table + " ORDER BY 1, 2")));
    }
}
