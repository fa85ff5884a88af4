package dev.rollbook.benchmark;

/** Keeps a side from winning by not doing its work. */
final class Check {

    private Check() {}

    static void equal(long actual, long expected) {
        if (actual != expected) {
            throw new IllegalStateException("The work was not done: " + actual + " in place of " + expected);
        }
    }
}
