package dev.rollbook.record.projections;

import dev.rollbook.engine.Lists;
import dev.rollbook.record.journal.JournalWriter;
import dev.rollbook.record.store.StorageFailure;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Keeps the projections that span games: totals, standings and ratings.
 *
 * <p>A game is either in them, or listed in {@code untallied_games}, and a reader adds the few listed games to the
 * sums. A new game is listed, and so is any game before it changes. Every {@value #GAMES_BETWEEN_SETTLINGS} games the
 * list is added in. So the answer is always exact, and a move in a listed game writes no row that others share.
 */
@Component
public final class Tallies {

    public static final int GAMES_BETWEEN_SETTLINGS = 64;

    static final String IS_TALLIED = "NOT EXISTS (SELECT 1 FROM untallied_games n WHERE n.game_id = g.id)";

    private static final Logger LOG = LoggerFactory.getLogger(Tallies.class);
    private static final int PAGE_GAMES = 1000;
    private static final List<String> SUMS = Stream.concat(
                    SumTable.ALL.stream().map(SumTable::table), Ratings.TABLES.stream())
            .toList();

    /** A game in which someone has moved this recently would only be taken out again. */
    private static final Duration IN_PLAY = Duration.ofMinutes(1);

    private static final String AT_REST = """
            SELECT n.game_id FROM untallied_games n LEFT JOIN game_summaries s ON s.game_id = n.game_id
            WHERE s.game_id IS NULL OR s.status <> 'playing' OR s.updated_at = s.started_at OR s.updated_at < ?
            ORDER BY n.game_id LIMIT\s""" + PAGE_GAMES;

    private final Store store;
    private final Ratings ratings;
    private final Clock clock;

    Tallies(Store store, Ratings ratings, Clock clock) {
        this.store = store;
        this.ratings = ratings;
        this.clock = clock;
    }

    public static List<String> tableNames() {
        return Lists.with(SUMS, "untallied_games");
    }

    public static void listNew(Transaction tx, List<Long> games) {
        tx.sql()
                .batchUpdate(
                        "INSERT INTO untallied_games VALUES (?)",
                        games.stream().map(game -> new Object[] {game}).toList());
    }

    /** Takes games out of the sums. Call it before anything of them changes, with their rows locked. */
    public static void takeOut(Transaction tx, long first, long last) {
        if (!talliedIn(tx, first, last).isEmpty()) {
            lock(tx);
            // A recount may have listed them while this waited for the lock.
            List<Long> games = talliedIn(tx, first, last);
            SumTable.ALL.forEach(tally -> tally.add(tx, games, -1));
            Ratings.dropIfTheyCount(tx, games);
            listNew(tx, games);
        }
    }

    /** Settles if it is due, now that this game is stored. */
    public void gameAdded(long number) {
        if (number % GAMES_BETWEEN_SETTLINGS == 0) {
            settle();
        }
    }

    /** Adds the listed games in, a page to a transaction. A failure costs only speed, so it is not the caller's. */
    public void settle() {
        try {
            int settled = PAGE_GAMES;
            while (settled == PAGE_GAMES) {
                settled = store.append(0, this::settlePage);
            }
        } catch (StorageFailure e) {
            LOG.warn("The totals were not brought up to date", e);
        }
    }

    /** Empties the sums and lists every game. {@link #settle} then makes them again. */
    public static void reset(Transaction tx) {
        lock(tx);
        SUMS.forEach(table -> tx.sql().update("DELETE FROM " + table));
        tx.sql().update("INSERT INTO untallied_games SELECT g.id FROM games g WHERE " + IS_TALLIED);
    }

    static List<Long> talliedIn(Transaction tx, long first, long last) {
        return tx.sql()
                .queryForList(
                        "SELECT g.id FROM games g WHERE g.id BETWEEN ? AND ? AND " + IS_TALLIED,
                        Long.class,
                        first,
                        last);
    }

    private int settlePage(Transaction tx) {
        lock(tx);
        List<Long> games = JournalWriter.lockThoseFree(
                tx,
                tx.sql()
                        .queryForList(
                                AT_REST,
                                Long.class,
                                clock.instant().minus(IN_PLAY).atOffset(ZoneOffset.UTC)));
        SumTable.ALL.forEach(tally -> tally.add(tx, games, 1));
        tx.sql()
                .batchUpdate(
                        "DELETE FROM untallied_games WHERE game_id = ?",
                        games.stream().map(game -> new Object[] {game}).toList());
        if (games.size() < PAGE_GAMES) {
            ratings.add(tx, games);
        } else {
            // Pages go by number and ratings by time, so they are worked out once, with the last page.
            Ratings.dropIfTheyCount(tx, games);
        }
        return games.size();
    }

    private static void lock(Transaction tx) {
        tx.lockTables(List.of("game_totals"));
    }
}
