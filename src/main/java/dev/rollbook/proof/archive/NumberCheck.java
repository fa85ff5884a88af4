package dev.rollbook.proof.archive;

import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;
import dev.rollbook.record.journal.SkippedNumbers;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Holds a backup's games to its counter. Each number up to it has a game, unless a restore skipped it. */
final class NumberCheck {
    /** The last number of each run that has no game, by its first. */
    private final NavigableMap<Long, Long> gaps = new TreeMap<>();

    private long latest;

    /** Returns false for a game that is out of the order of their numbers. */
    boolean add(long number) {
        if (number > latest + 1) {
            gaps.put(latest + 1, number - 1);
        }
        boolean inOrder = number > latest;
        latest = number;
        return inOrder;
    }

    /** The skipped ranges are in the order of their numbers too. */
    Report report(long counter, List<SkippedNumbers> skipped) {
        if (counter > latest) {
            gaps.put(latest + 1, counter);
        }
        Report report = Report.EMPTY;
        for (Map.Entry<Long, Long> gap : gaps.entrySet()) {
            long next = gap.getKey();
            for (SkippedNumbers range : skipped) {
                if (range.first() <= gap.getValue() && range.last() >= next) {
                    report = report.plus(lacking(next, range.first() - 1));
                    next = range.last() + 1;
                }
            }
            report = report.plus(lacking(next, gap.getValue()));
        }
        return counter < latest
                ? report.plus(Report.of(Verdict.ALTERED, "file.counter-behind", latest, counter))
                : report;
    }

    private static Report lacking(long first, long last) {
        if (last < first) {
            return Report.EMPTY;
        }
        return last == first
                ? Report.of(Verdict.INCOMPLETE, "file.lacks-game", first)
                : Report.of(Verdict.INCOMPLETE, "file.lacks-games", first, last);
    }
}
