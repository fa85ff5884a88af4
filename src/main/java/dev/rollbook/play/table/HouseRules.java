package dev.rollbook.play.table;

import java.util.List;
import java.util.UUID;

/**
 * The version of the table's own rules that a match is under, with the terms that the first version lacks.
 *
 * @param rated false for a friendly
 * @param bankSeconds each seat's time for all its moves, or 0 for no limit
 * @param bots they sit down when the seats close
 * @param reserved if any, the only players who can join, in the order of their seats
 */
public record HouseRules(int version, boolean rated, int bankSeconds, List<UUID> bots, List<UUID> reserved) {
    /** A match whose record names none. */
    static final HouseRules FIRST = plain(1);

    static final int LATEST = 2;

    /** The same for a new match, and so in the latest version. */
    public HouseRules reserving(List<UUID> players) {
        return new HouseRules(LATEST, rated, bankSeconds, bots, players);
    }

    static HouseRules plain(int version) {
        return new HouseRules(version, true, 0, List.of(), List.of());
    }
}
