package dev.rollbook.proof.audit;

import dev.rollbook.play.commands.Meter;
import dev.rollbook.record.journal.Journal;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Goes through every game number in ranges of one page, on all cores. */
final class Sweep {

    @FunctionalInterface
    interface RangeWork {
        Report on(long first, long last);
    }

    private Sweep() {}

    static Report over(long latestNumber, Meter meter, RangeWork work) {
        long ranges = (latestNumber + Journal.PAGE_GAMES - 1) / Journal.PAGE_GAMES;
        AtomicLong done = new AtomicLong();
        AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();
        // A parallel stream would throw while its other threads still work, so the failure waits for them.
        Report report = LongStream.range(0, ranges)
                .parallel()
                .mapToObj(range -> {
                    long first = range * Journal.PAGE_GAMES + 1;
                    long last = Math.min(latestNumber, first + Journal.PAGE_GAMES - 1);
                    try {
                        if (failure.get() == null) {
                            Report part = work.on(first, last);
                            meter.report(done.addAndGet(last - first + 1), latestNumber);
                            return part;
                        }
                    } catch (RuntimeException e) {
                        failure.compareAndSet(null, e);
                    }
                    return Report.EMPTY;
                })
                .reduce(Report.EMPTY, Report::plus);
        RuntimeException first = failure.get();
        if (first != null) {
            throw first;
        }
        return report;
    }
}
