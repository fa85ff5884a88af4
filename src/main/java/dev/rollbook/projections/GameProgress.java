package dev.rollbook.projections;

import dev.rollbook.store.Store;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Tells which of many games have moved, in one query. */
@Component
public final class GameProgress {
    private static final String MOVED = """
            SELECT game FROM UNNEST(CAST(? AS BIGINT ARRAY), CAST(? AS INTEGER ARRAY)) AS known (game, seen)
            WHERE EXISTS (SELECT 1 FROM events e WHERE e.game_id = known.game AND e.version = known.seen + 1)""";

    private final Store store;

    GameProgress(Store store) {
        this.store = store;
    }

    /** The games that have events after the version given for each. */
    public List<Long> movedOn(Map<Long, Integer> versions) {
        if (versions.isEmpty()) {
            return List.of();
        }
        Object games = versions.keySet().toArray(Long[]::new);
        Object seen = versions.values().toArray(Integer[]::new);
        return store.read(tx -> tx.sql().query(MOVED, (row, index) -> row.getLong(1), games, seen));
    }
}
