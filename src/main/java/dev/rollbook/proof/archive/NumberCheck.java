package dev.rollbook.proof.archive;

import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.Counter;
import dev.rollbook.record.journal.SkippedNumbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Holds a backup's games to its counter. Each number up to it has a game, unless a restore skipped it. */
final class NumberCheck {

    /** The last number of each run that has no game, by its first. */
    private final NavigableMap<Long, Long> gaps = new TreeMap<>();

    private final List<SkippedNumbers> skipped = new ArrayList<>();
    private long latest;
    private long counter;

    /** Games come in the order of their numbers. */
    void game(long number) {
        if (number > latest + 1) {
            gaps.put(latest + 1, number - 1);
        }
        latest = number;
    }

    /** Notes a row of the local tables, if it says which numbers were given out. */
    void row(Object entity) {
        if (entity instanceof Counter given && given.name().equals(Counter.GAMES)) {
            counter = given.value();
        } else if (entity instanceof SkippedNumbers range) {
            skipped.add(range);
        }
    }

    Report report() {
        Report report = Report.EMPTY;
        for (Map.Entry<Long, Long> gap : gaps.entrySet()) {
            report = report.plus(unexplained(gap.getKey(), gap.getValue()));
        }
        return report.plus(
                counter >= latest
                        ? unexplained(latest + 1, counter)
                        : flaw(Finding.of(Verdict.ALTERED, "file.counter-behind", latest, counter)));
    }

    /** The ranges are in the order of their numbers too. */
    private Report unexplained(long first, long last) {
        Report report = Report.EMPTY;
        long next = first;
        for (SkippedNumbers range : skipped) {
            if (range.first() <= last && range.last() >= next) {
                report = report.plus(lacking(next, range.first() - 1));
                next = range.last() + 1;
            }
        }
        return report.plus(lacking(next, last));
    }

    private static Report lacking(long first, long last) {
        if (last < first) {
            return Report.EMPTY;
        }
        return flaw(
                last == first
                        ? Finding.of(Verdict.INCOMPLETE, "file.lacks-game", first)
                        : Finding.of(Verdict.INCOMPLETE, "file.lacks-games", first, last));
    }

    private static Report flaw(Finding finding) {
        return Report.of(new Flaw(null, null, null, finding));
    }
}
