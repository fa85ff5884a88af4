package dev.rollbook.engine;

/**
 * One entry's part in a game.
 *
 * @param entrant tells apart the entries of one player, where a game has several; else empty
 */
public record Score(int seat, String entrant, boolean won, long points) {

    public static Score of(int seat, boolean won, long points) {
        return new Score(seat, "", won, points);
    }
}
