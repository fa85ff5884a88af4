package dev.rollbook.doors.h2console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pastes each file of db/queries into the console. */
class AuditQueriesTest {

    @TempDir
    static Path home;

    static TestStore store;
    static Game<?, ?, ?> latest;
    ConsoleVisit console;

    @BeforeAll
    static void play() {
        store = TestStore.with(TestStore.h2(home));
        Player pobi = store.player("pobi");
        Player woni = store.player("우니");
        store.race(pobi, "pobi,woni,jun", 2, "42");
        store.race(pobi, "혼자", 1, "씨앗");
        store.attackToTheEnd(pobi, store.adventure(pobi, "forest", "1").number());
        latest = store.attackToTheEnd(woni, store.adventure(woni, "ocean", "2").number());
    }

    @BeforeEach
    void visit() {
        console = new ConsoleVisit(store.get(H2Console.class).open("test", () -> true, Language.EN));
    }

    @AfterAll
    static void close() {
        store.close();
    }

    @Test
    void listsEveryRollOfARace() throws IOException {
        assertThat(paste("race-rolls")).singleElement().asString().startsWith("2 1 혼자 ");
        console.run("SET @game = 1");
        assertThat(paste("race-rolls"))
                .containsExactly(
                        "1 1 pobi 7 1", "1 1 woni 6 1", "1 1 jun 5 1", "1 2 pobi 3 1", "1 2 woni 0 1", "1 2 jun 6 2");
    }

    @Test
    void listsAPlayersCatches() throws IOException {
        assertThat(paste("catches")).hasSize(4);
        console.run("SET @player = '우니'");
        assertThat(paste("catches"))
                .map(row -> row.replaceFirst(" \\d{4}-.*", ""))
                .containsExactly("우니 4 bulbasaur-villain", "우니 4 pikachu-villain");
    }

    @Test
    void listsEveryBlowOfAnAdventure() throws IOException {
        List<String> blows = latest.events().stream()
                .filter(AttackMade.class::isInstance)
                .map(AttackMade.class::cast)
                .map(blow -> blow.attacker().id() + " " + blow.roll() + " " + blow.damage() + " " + blow.hpLeft())
                .toList();
        assertThat(paste("attacks"))
                .isNotEmpty()
                .map(row -> row.replaceFirst("4 \\d+ ", ""))
                .isEqualTo(blows);
    }

    @Test
    void listsReceiptsAndSpotsAChangedSeed() throws IOException {
        store.sql("UPDATE games SET seed = 'other' WHERE id = 3");
        List<String> rows = paste("receipts");
        assertThat(rows.get(0)).isEqualTo("4 pokemon TRUE " + latest.stored().receipt());
        assertThat(rows)
                .map(row -> row.replaceFirst(" \\w{64}", ""))
                .containsExactly("4 pokemon TRUE", "3 pokemon FALSE", "2 race TRUE", "1 race TRUE");
    }

    @Test
    void everyTableAndColumnExplainsItself() {
        List<String> explained = console.rows("""
                SELECT name, COALESCE(remarks, '') <> '' FROM (
                    SELECT table_schema, table_name AS name, remarks FROM information_schema.tables
                    UNION ALL
                    SELECT table_schema, table_name || '.' || column_name, remarks FROM information_schema.columns)
                WHERE table_schema = 'PUBLIC' AND name NOT LIKE 'flyway%'""");
        assertThat(explained).contains("EVENTS TRUE", "EVENTS.PAYLOAD TRUE").allMatch(row -> row.endsWith(" TRUE"));
    }

    private List<String> paste(String query) throws IOException {
        return console.rows(Files.readString(Path.of("db/queries", query + ".sql")));
    }
}
