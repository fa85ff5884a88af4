package dev.rollbook.record.projections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.record.store.Store;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import dev.rollbook.testing.Waits;
import dev.rollbook.testing.WithStore;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("journal")
class FollowerTest extends WithStore {

    @Test
    void aKeyedMoveThatEndsADuelWritesOnlyTheJournal() {
        Tabletop table = new Tabletop(store);
        long duel = table.duel(ash, store.player("misty"));
        store.get(Follower.class).close();
        Map<String, Set<Map<String, Object>>> before = everyTable();

        store.get(GenericPlay.class)
                .move(ash, duel, "resign", Map.of(), new Guard(new Guard.Key("k", "request"), null));

        assertThat(changedSince(before)).containsExactly("backlog", "commands", "events");
        store.get(Follower.class).catchUp();
        assertThat(changedSince(before))
                .contains("command_keys", "game_summaries", "scores")
                .doesNotContain("backlog");
    }

    @Test
    void itCatchesUpWithNoReaderAndAtACleanStop() {
        store.add(ash, "1");
        Waits.until("the move is followed", () -> summaries() == 1);

        store.add(ash, "2");
        store.close();
        store = TestStore.with(store.settings());
        assertThat(summaries()).isEqualTo(2);
    }

    /** Past the follower, which would catch up first. */
    private int summaries() {
        return store.get(Store.class)
                .read(tx -> tx.sql().queryForList("SELECT * FROM game_summaries"))
                .size();
    }

    private List<String> changedSince(Map<String, Set<Map<String, Object>>> before) {
        Map<String, Set<Map<String, Object>>> now = everyTable();
        return now.keySet().stream()
                .filter(name -> !now.get(name).equals(before.get(name)))
                .sorted()
                .toList();
    }

    private Map<String, Set<Map<String, Object>>> everyTable() {
        String names = """
                SELECT LOWER(table_name) FROM information_schema.tables
                WHERE LOWER(table_schema) = 'public' AND table_name NOT LIKE 'flyway%'""";
        return store.get(Store.class)
                .read(tx -> tx.sql().queryForList(names, String.class).stream()
                        .collect(Collectors.toMap(
                                name -> name, name -> Set.copyOf(tx.sql().queryForList("SELECT * FROM " + name)))));
    }
}
