package dev.rollbook.simulation;

/** How often one lane or choice was played, and how often it won. */
public record Tally(String by, String value, long games, long wins, double rate) {

    public static Tally none(String by, String value) {
        return new Tally(by, value, 0, 0, 0);
    }

    public Tally plus(boolean won) {
        long total = wins + (won ? 1 : 0);
        return new Tally(by, value, games + 1, total, (double) total / (games + 1));
    }
}
