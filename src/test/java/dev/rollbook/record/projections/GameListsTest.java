package dev.rollbook.record.projections;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.Tabletop;
import dev.rollbook.testing.TestStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameListsTest {

    @Test
    void everyPageOfAPlayersListHasTheirOwnGamesAndTheirSeatsInOneOrder(@TempDir Path home) {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Player ash = store.player("ash");
            Player misty = store.player("misty");
            Tabletop table = new Tabletop(store);
            List<Long> newestFirst = new ArrayList<>();
            for (char kind : "srrrhssrsrrs".toCharArray()) {
                store.race(misty, "a,b", 1, null);
                newestFirst.add(
                        0,
                        switch (kind) {
                            case 's' -> table.duel(misty, ash);
                            case 'h' -> table.duel(ash, misty);
                            default -> store.race(ash, "a,b", 1, null).number();
                        });
            }

            for (int limit : List.of(1, 2, 5, 20)) {
                for (int skip = 0; skip <= newestFirst.size(); skip++) {
                    assertThat(store.get(GameLists.class).list(GameFilter.of(ash.id(), null), limit, skip))
                            .extracting(ListedGame::game)
                            .isEqualTo(
                                    newestFirst.stream().skip(skip).limit(limit).toList());
                }
            }
        }
    }

    @Test
    void h2ReadsEveryListInTheOrderOfAnIndex(@TempDir Path home) {
        try (TestStore store = TestStore.with(TestStore.h2(home))) {
            Player ash = store.player("ash");
            store.race(ash, "pobi,woni", 1, null);
            new Tabletop(store).duel(store.player("misty"), ash);
            store.sql("SET QUERY_STATISTICS TRUE");
            for (UUID player : Arrays.asList(null, ash.id())) {
                for (String type : Arrays.asList(null, "race")) {
                    for (Long before : Arrays.asList(null, 2L)) {
                        assertThat(store.get(GameLists.class).list(new GameFilter(player, type, null, before), 20, 0))
                                .hasSize(type == null && before == null ? 2 : 1);
                    }
                }
            }

            List<String> plans = store
                    .query("SELECT sql_statement FROM information_schema.query_statistics"
                            + " WHERE sql_statement LIKE 'SELECT g.id, g.uuid%'")
                    .stream()
                    .map(row ->
                            store.query("EXPLAIN " + row.get("sql_statement")).toString())
                    .toList();
            assertThat(plans).isNotEmpty().allMatch(plan -> plan.contains("/* index sorted */"));
        }
    }
}
