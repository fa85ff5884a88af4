package dev.rollbook.engine;

/**
 * The totals of one player's entrant.
 *
 * @param points the sum of its scores' points, or its Elo rating
 */
public record Standing(long rank, String player, String entrant, long wins, long starts, long points) {

    public double winRate() {
        return (double) wins / starts;
    }
}
