package dev.rollbook.play;

import dev.rollbook.journal.Game;
import dev.rollbook.store.Store;
import dev.rollbook.table.Match;
import java.sql.ResultSet;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.support.SqlArrayValue;
import org.springframework.stereotype.Component;

/** The names of all who sit or sat in a match, in one query however many they are. */
@Component
public final class SeatNames {

    private final Store store;

    SeatNames(Store store) {
        this.store = store;
    }

    public Map<UUID, String> of(Game<?, ?, ?> game) {
        return store.read(tx -> {
            Map<UUID, String> names = new HashMap<>();
            tx.sql()
                    .query(
                            "SELECT id, name FROM players WHERE id = ANY (?)",
                            (ResultSet row) -> {
                                names.put(row.getObject(1, UUID.class), row.getString(2));
                            },
                            new SqlArrayValue("uuid", Match.everyoneIn(game).toArray()));
            return names;
        });
    }
}
