package dev.rollbook.play.table;

/**
 * The version of the table's own rules that a match is under, with the terms that the first version lacks.
 *
 * @param rated false for a friendly
 */
public record HouseRules(int version, boolean rated) {

    /** A match whose record names none. */
    static final HouseRules FIRST = new HouseRules(1, true);

    static final int LATEST = 2;
}
