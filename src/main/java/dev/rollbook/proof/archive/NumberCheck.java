package dev.rollbook.proof.archive;

import dev.rollbook.proof.audit.Finding;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verdict;

/** Holds a backup's games to its counter. Numbers are given out without gaps, so each one up to it has a game. */
final class NumberCheck {

    private Report missing = Report.EMPTY;
    private long latest;
    private long counter;

    /** Games come in the order of their numbers. */
    void game(long number) {
        missing = missing.plus(gapUpTo(number - 1));
        latest = number;
    }

    void counter(long value) {
        counter = value;
    }

    /** Notes the row if it is the counter of games. */
    void row(Line.RowLine row) {
        if (LocalTables.counterIn(row).filter("game"::equals).isPresent()) {
            counter(row.values().path("latest").asLong());
        }
    }

    Report report() {
        return missing.plus(
                counter >= latest
                        ? gapUpTo(counter)
                        : flaw(Finding.of(Verdict.ALTERED, "file.counter-behind", latest, counter)));
    }

    private Report gapUpTo(long last) {
        long first = latest + 1;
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
