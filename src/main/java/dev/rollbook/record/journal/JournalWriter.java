package dev.rollbook.record.journal;

import dev.rollbook.record.store.Transaction;
import java.util.ArrayList;
import java.util.List;

/** Adds to the journal. Nothing here changes a hashed value. */
public final class JournalWriter {

    public static final List<Class<?>> ENTITIES =
            List.of(PlayerRow.class, GameRow.class, CommandRow.class, EventRow.class);

    private JournalWriter() {}

    /**
     * Takes the next game numbers and returns the first. A sequence would leave gaps after a crash, and then a deleted
     * game would not show. The row stays locked until the transaction ends.
     */
    public static long takeNumbers(Transaction tx, int count) {
        return Counter.take(tx, Counter.GAMES, count);
    }

    /** Keeps other writers from these games until the transaction ends. */
    public static void lock(Transaction tx, long first, long last) {
        tx.lockRows("SELECT id FROM games WHERE id BETWEEN ? AND ? ORDER BY id", first, last);
    }

    public static void add(Transaction tx, List<StoredGame> games) {
        List<Object> rows = new ArrayList<>();
        games.forEach(game -> rows.add(new GameRow(game)));
        games.forEach(game -> game.commands().forEach(command -> rows.add(new CommandRow(game.number(), command))));
        games.forEach(game -> game.events().forEach(event -> rows.add(new EventRow(game.number(), event))));
        tx.jpa().insertMultiple(rows);
    }

    /** Stores what the game has beyond its first {@code stored} commands. */
    public static void extend(Transaction tx, StoredGame game, int stored) {
        List<Object> rows = new ArrayList<>();
        game.commands().stream().skip(stored).forEach(command -> rows.add(new CommandRow(game.number(), command)));
        game.events().stream()
                .filter(event -> event.command() > stored)
                .forEach(event -> rows.add(new EventRow(game.number(), event)));
        tx.jpa().insertMultiple(rows);
    }

    public static void markImported(Transaction tx, long number) {
        tx.sql().update("UPDATE games SET imported = TRUE WHERE id = ?", number);
    }
}
