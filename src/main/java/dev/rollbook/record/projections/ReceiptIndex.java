package dev.rollbook.record.projections;

import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.store.Transaction;
import java.util.List;

/**
 * Finds a game by any of its hashes. Hashes fall at random, so each new one rewrites a page of the index. An entry is
 * therefore one small number: the first 8 digits of the hash, and then the game's number.
 */
public final class ReceiptIndex {

    static final String TABLE = "receipt_index";

    private static final int GAME_BITS = 31;
    private static final long LAST_GAME = (1L << GAME_BITS) - 1;

    private static final String MISSING = """
            SELECT wanted FROM UNNEST(CAST(? AS BIGINT ARRAY)) AS n (wanted)
            WHERE NOT EXISTS (SELECT 1 FROM receipt_index i WHERE i.entry = wanted)""";

    private ReceiptIndex() {}

    /** The games with a hash that begins with these digits, of which there are at least 8. */
    public static List<Long> gamesWith(Transaction tx, String digits) {
        long first = entryOf(digits, 0);
        String holds = "SELECT command_index FROM commands WHERE game_id = ? AND POSITION(? IN hash) = 1";
        String entries = "SELECT entry FROM receipt_index WHERE entry BETWEEN ? AND ? ORDER BY entry";
        return tx.sql().queryForList(entries, Long.class, first, first + LAST_GAME).stream()
                .map(entry -> entry - first)
                .filter(game -> tx.hasRow(holds, game, digits))
                .toList();
    }

    /** Those of a game's commands, from the given one on. */
    public static List<Long> entriesOf(StoredGame game, int firstCommand) {
        return game.commands().stream()
                .skip(firstCommand - 1L)
                .map(command -> entryOf(command.hash(), game.number()))
                .toList();
    }

    public static List<Long> missing(Transaction tx, List<Long> entries) {
        return tx.sql().queryForList(MISSING, Long.class, (Object)
                entries.stream().distinct().sorted().toArray(Long[]::new));
    }

    /** Adds those that are not there yet. */
    public static void add(Transaction tx, List<Long> entries) {
        tx.sql().update("INSERT INTO receipt_index " + MISSING, (Object)
                entries.stream().distinct().sorted().toArray(Long[]::new));
    }

    /** The hash of a damaged game may be any text. */
    private static long entryOf(String hash, long game) {
        long digits = 0;
        for (int i = 0; i < 8; i++) {
            digits = 16 * digits + (i < hash.length() ? Math.max(0, Character.digit(hash.charAt(i), 16)) : 0);
        }
        return (digits << GAME_BITS) + game;
    }
}
