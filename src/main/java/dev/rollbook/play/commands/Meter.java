package dev.rollbook.play.commands;

/** Hears how far long work has got, from any thread. It cancels the work by throwing. */
@FunctionalInterface
public interface Meter {

    Meter SILENT = (done, total) -> {};

    void report(long done, long total);

    default Meter firstHalf() {
        return (done, total) -> report(done, 2 * total);
    }

    default Meter secondHalf() {
        return (done, total) -> report(total + done, 2 * total);
    }
}
