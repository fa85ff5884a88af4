package dev.rollbook.record.projections;

import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Tells which of many games have moved, on or back, in one query. */
@Component
public final class GameProgress {
    /** A command that a reader has seen. */
    public record Mark(long game, int command, String hash) {

        public static Mark latestOf(StoredGame game) {
            return new Mark(game.number(), game.commands().size(), game.receipt());
        }

        /** Whether this copy of the game has another command here. One that is too short to tell may just be old. */
        public boolean isContradictedBy(StoredGame other) {
            return other.commands().size() >= command
                    && !other.commands().get(command - 1).hash().equals(hash);
        }
    }

    private static final String GONE = """
            SELECT game, seen, receipt
            FROM UNNEST(CAST(? AS BIGINT ARRAY), CAST(? AS INTEGER ARRAY), CAST(? AS VARCHAR ARRAY)) AS known (game, seen, receipt)
            WHERE known.receipt IS DISTINCT FROM
                (SELECT c.hash FROM commands c WHERE c.game_id = known.game AND c.command_index = known.seen)""";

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

    /** Those of the commands that the journal no longer holds, as after a restore. */
    public Set<Mark> gone(Set<Mark> marks) {
        if (marks.isEmpty()) {
            return Set.of();
        }
        Object games = marks.stream().map(Mark::game).toArray(Long[]::new);
        Object commands = marks.stream().map(Mark::command).toArray(Integer[]::new);
        Object hashes = marks.stream().map(Mark::hash).toArray(String[]::new);
        return Set.copyOf(store.read(tx -> tx.select(Mark.class, GONE, games, commands, hashes)));
    }
}
