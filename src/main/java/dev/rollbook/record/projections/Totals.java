package dev.rollbook.record.projections;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Sha256;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.store.Transaction;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** Keeps the projections that span games, which are sums and ratings, in step with the rows of each game. */
@Component
public final class Totals {

    private final Ratings ratings;

    Totals(Ratings ratings) {
        this.ratings = ratings;
    }

    static List<String> tableNames() {
        return Lists.join(SumTable.ALL.stream().map(SumTable::table).toList(), Ratings.TABLES);
    }

    /** Whoever changes the projections of a stored game holds this lock, so on PostgreSQL they take turns. */
    public static void lock(Transaction tx) {
        tx.lockTables(List.of(SumTable.GAMES.table()));
    }

    /** Runs a change to these games' rows or to whether they count, and moves the totals by the difference. */
    public void around(Transaction tx, List<Long> games, Runnable change) {
        lock(tx);
        List<SumTable.Change> sums =
                SumTable.ALL.stream().map(SumTable.Change::new).toList();
        sums.forEach(sum -> sum.count(tx, games, -1));
        Set<Map<String, Object>> rated = Ratings.resultsTakenIn(tx, games);
        change.run();
        sums.forEach(sum -> sum.count(tx, games, 1).write(tx));
        Ratings.dropIfChanged(tx, rated, Ratings.resultsTakenIn(tx, games));
        ratings.advance(tx);
    }

    /** Counts the games in a range, which have their rows and are not counted yet. */
    public void add(Transaction tx, long first, long last) {
        lock(tx);
        forEachPage(first, last, games -> {
            SumTable.ALL.forEach(
                    table -> new SumTable.Change(table).count(tx, games, 1).write(tx));
            Ratings.dropIfChanged(tx, Set.of(), Ratings.resultsTakenIn(tx, games));
        });
        ratings.advance(tx);
    }

    /** Counts every game anew. */
    public void recount(Transaction tx) {
        lock(tx);
        tableNames().forEach(table -> tx.sql().update("DELETE FROM " + table));
        add(tx, 1, Journal.latestNumber(tx));
    }

    /** The first table that does not follow from the rows of the games. */
    public Optional<String> tableThatDiffers(Transaction tx) {
        return SumTable.ALL.stream()
                .filter(table -> !holds(tx, table))
                .map(SumTable::table)
                .findFirst()
                .or(() -> ratings.hold(tx) ? Optional.empty() : Optional.of("ratings"));
    }

    private static boolean holds(Transaction tx, SumTable table) {
        String salt = UUID.randomUUID().toString();
        WeightedSum stored = new WeightedSum(salt);
        WeightedSum expected = new WeightedSum(salt);
        table.forEachRow(tx, stored);
        forEachPage(1, Journal.latestNumber(tx), games -> table.forEachPart(tx, games, expected));
        return stored.sum == expected.sum;
    }

    private static void forEachPage(long first, long last, Consumer<List<Long>> visitor) {
        for (long next = first; next <= last; next += 1000) {
            visitor.accept(LongStream.rangeClosed(next, Math.min(last, next + 999))
                    .boxed()
                    .toList());
        }
    }

    /**
     * Each key and column gets a random weight. The parts of a table then come to the same number as its rows do, with
     * no need to group them in memory.
     */
    private static final class WeightedSum implements BiConsumer<List<Object>, long[]> {
        private final String salt;
        private long sum;

        WeightedSum(String salt) {
            this.salt = salt;
        }

        @Override
        public void accept(List<Object> key, long[] values) {
            ByteBuffer weights = ByteBuffer.wrap(Sha256.newDigest().digest((salt + key).getBytes(UTF_8)));
            for (long value : values) {
                sum += (weights.getLong() | 1) * value;
            }
        }
    }
}
