package dev.rollbook.play.bots;

/** How often one lane or choice was played, and how often it won. */
public record WinRate(String by, String value, long games, long wins, double rate) {

    public static WinRate none(String by, String value) {
        return new WinRate(by, value, 0, 0, 0);
    }

    public WinRate plus(boolean won) {
        long total = wins + (won ? 1 : 0);
        return new WinRate(by, value, games + 1, total, (double) total / (games + 1));
    }
}
