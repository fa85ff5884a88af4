package dev.rollbook.record.journal;

import dev.rollbook.record.store.Sql;
import dev.rollbook.record.store.Transaction;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;

/**
 * The log of commands that the follower has still to take in. A move adds an entry and the follower removes it, so
 * neither waits for the other. An idempotency key lies in its entry until then, and in {@code command_keys} afterwards.
 */
public final class Backlog {

    /** The request that an idempotency key first came with, and the command that it led to. */
    public record UsedKey(String requestHash, long game, int command) {}

    /** A command that ends its game. */
    public record Ending(long game, int command) {}

    /** A condition on the game {@code g}. */
    public static final String HAS_GAME = "EXISTS (SELECT 1 FROM backlog b WHERE b.game_id = g.id)";

    private static final String KEY = """
            SELECT request_hash, game_id, command_index FROM %s WHERE player_id = ? AND idempotency_key = ?""";

    private static final String KEY_IN_THE_BACKLOG = KEY.formatted("backlog");
    private static final String FILED_KEY = KEY.formatted("command_keys");
    private static final RowMapper<UsedKey> USED_KEY = Sql.rowsAs(UsedKey.class);

    /** Each process counts from a place of its own. A sequence would make H2 write its file in mid-transaction. */
    private static final AtomicLong IDS = new AtomicLong(new SecureRandom().nextLong() >>> 2);

    private Backlog() {}

    /** Notes the game's latest command. */
    public static void add(Transaction tx, Game<?, ?, ?> game, @Nullable CommandKey key) {
        tx.jpa().insert(new BacklogEntry(IDS.incrementAndGet(), game, BacklogEntry.PLAYED, key));
    }

    /** Notes commands that an import added to a game, which set nothing off. */
    public static void addImported(Transaction tx, Game<?, ?, ?> game) {
        tx.jpa().insert(new BacklogEntry(IDS.incrementAndGet(), game, BacklogEntry.IMPORTED, null));
    }

    /** For a restore, once the backup's entries are in. */
    public static void markRestored(Transaction tx) {
        tx.sql().update("UPDATE backlog SET cause = ? WHERE cause = ?", BacklogEntry.RESTORED, BacklogEntry.PLAYED);
    }

    public static boolean isEmpty(Transaction tx) {
        return !tx.hasRow("SELECT id FROM backlog LIMIT 1");
    }

    public static Set<Long> games(Transaction tx) {
        return Set.copyOf(tx.sql().queryForList("SELECT game_id FROM backlog", Long.class));
    }

    public static List<Ending> endings(Transaction tx) {
        return tx.select(Ending.class, "SELECT game_id, command_index FROM backlog WHERE ends_game");
    }

    /** Game by game, and in the order of their commands. */
    public static List<BacklogEntry> entries(Transaction tx) {
        return tx.query(BacklogEntry.class, "from BacklogEntry order by gameId, commandIndex")
                .getResultList();
    }

    /** Removes the entries and files their keys. It returns those that another node or a restore had not removed. */
    public static List<BacklogEntry> remove(Transaction tx, List<BacklogEntry> entries) {
        int[] counts = tx.sql()
                .batchUpdate(
                        "DELETE FROM backlog WHERE id = ? AND cause = ?",
                        entries.stream()
                                .map(entry -> new Object[] {entry.id, entry.cause})
                                .toList());
        List<BacklogEntry> removed = IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(entries::get)
                .toList();
        tx.jpa()
                .insertMultiple(
                        removed.stream().flatMap(entry -> entry.key().stream()).toList());
        return removed;
    }

    /** The backlog comes first: a key that the follower moves in between is then found in its new place. */
    public static Optional<UsedKey> findKey(Transaction tx, UUID player, String key) {
        return findKey(tx, KEY_IN_THE_BACKLOG, player, key).or(() -> findKey(tx, FILED_KEY, player, key));
    }

    private static Optional<UsedKey> findKey(Transaction tx, String query, UUID player, String key) {
        return tx.sql().query(query, USED_KEY, player, key).stream().findFirst();
    }
}
