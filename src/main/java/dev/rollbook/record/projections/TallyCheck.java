package dev.rollbook.record.projections;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.engine.Sha256;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.store.Store;
import dev.rollbook.record.store.Transaction;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Component;

/** Compares the totals and the ratings with the rows of the games that they stand for. */
@Component
public final class TallyCheck {

    private final Store store;
    private final Ratings ratings;

    TallyCheck(Store store, Ratings ratings) {
        this.store = store;
        this.ratings = ratings;
    }

    public Optional<String> tableThatDiffers() {
        return store.read(tx -> SumTable.ALL.stream()
                .filter(tally -> !holds(tx, tally))
                .map(SumTable::table)
                .findFirst()
                .or(() -> ratings.hold(tx) ? Optional.empty() : Optional.of("ratings")));
    }

    private static boolean holds(Transaction tx, SumTable tally) {
        String salt = UUID.randomUUID().toString();
        WeightedSum stored = new WeightedSum(salt);
        WeightedSum expected = new WeightedSum(salt);
        tally.forEachRow(tx, stored);
        long latest = Journal.latestNumber(tx);
        for (long first = 1; first <= latest; first += Journal.PAGE_GAMES) {
            tally.forEachPart(tx, Tallies.talliedIn(tx, first, first + Journal.PAGE_GAMES - 1), expected);
        }
        return stored.sum == expected.sum;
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
