package dev.rollbook.record.journal;

import dev.rollbook.record.store.Transaction;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The table of {@link KeptName}s. A forgotten name keeps its row, under the game's UUID, and nothing writes over that
 * or deletes it. So neither a restore nor an import brings the name back.
 */
public final class KeptNames {

    public static final String TABLE = "kept_names";

    private static final String SELECT = "SELECT entry, salt, name FROM kept_names WHERE game_uuid = ?";
    private static final String FORGET =
            "UPDATE kept_names SET salt = NULL, name = NULL WHERE game_uuid = ? AND entry = ? AND name IS NOT NULL";
    private static final String ADD = """
            INSERT INTO kept_names (game_uuid, entry, salt, name) SELECT ?, ?, ?, ?
            WHERE NOT EXISTS (SELECT 1 FROM kept_names WHERE game_uuid = ? AND entry = ?)""";

    private KeptNames() {}

    /** In the order of their entries. */
    public static List<KeptName> of(Transaction tx, UUID game) {
        return inOrder(tx.select(KeptName.class, SELECT, game));
    }

    /** Those with these entries, of which there may be 65,536. One that has no row comes as forgotten. */
    public static List<KeptName> of(Transaction tx, UUID game, List<String> entries) {
        String wanted = """
                SELECT w.entry, k.salt, k.name FROM UNNEST(CAST(? AS VARCHAR ARRAY)) AS w (entry)
                LEFT JOIN kept_names k ON k.game_uuid = ? AND k.entry = w.entry""";
        return entries.isEmpty() ? List.of() : tx.select(KeptName.class, wanted, entries.toArray(String[]::new), game);
    }

    public static Set<String> entriesWithAName(Transaction tx, UUID game) {
        String entries = "SELECT entry FROM kept_names WHERE game_uuid = ? AND name IS NOT NULL AND salt IS NOT NULL";
        return new HashSet<>(tx.sql().queryForList(entries, String.class, game));
    }

    /** Looks up the names of many games, and spends no query on one that has none. */
    public static Function<UUID, List<KeptName>> ofEachGame(Transaction tx) {
        Set<UUID> games = new HashSet<>(tx.sql().queryForList("SELECT DISTINCT game_uuid FROM kept_names", UUID.class));
        return game -> games.contains(game) ? of(tx, game) : List.of();
    }

    /** Adds the names that are new, and forgets those that come as forgotten. */
    public static void merge(Transaction tx, UUID game, Collection<KeptName> names) {
        if (names.isEmpty()) {
            return;
        }
        List<Object[]> rows = inOrder(names).stream()
                .map(kept -> new @Nullable Object[] {game, kept.entry(), kept.salt(), kept.name(), game, kept.entry()})
                .toList();
        List<Object[]> forgotten = names.stream()
                .filter(KeptName::isForgotten)
                .map(kept -> new Object[] {game, kept.entry()})
                .toList();
        tx.sql().batchUpdate(ADD, rows);
        int[] erased = tx.sql().batchUpdate(FORGET, forgotten);
        if (Arrays.stream(erased).anyMatch(count -> count != 0)) {
            tx.scrubAtNextStop();
        }
    }

    /** Empties the table for a restore, but for what was forgotten. */
    public static void clear(Transaction tx) {
        tx.sql().update("DELETE FROM kept_names WHERE name IS NOT NULL");
    }

    private static List<KeptName> inOrder(Collection<KeptName> names) {
        return names.stream().sorted(Comparator.comparing(KeptName::entry)).toList();
    }
}
