package dev.rollbook.projections;

import dev.rollbook.store.Table;

/** Why a game with fair dice does not count in the standings. */
public record Unranked(long gameId, String reason) implements ProjectedRow {

    public static final Table<Unranked> TABLE = new Table<>("unranked_games", Unranked.class, 2);

    /** Whether the game {@code g} is ranked. Every list and all standings go by this. */
    public static final String IS_RANKED =
            "(g.origin = 'played' AND NOT g.imported AND NOT EXISTS (SELECT 1 FROM unranked_games u WHERE u.game_id = g.id)"
                    + " AND NOT EXISTS (SELECT 1 FROM voided_games v WHERE v.game_uuid = g.uuid))";

    /** Its definition says that it is no contest. */
    static Unranked byRules(long game) {
        return new Unranked(game, "rules");
    }

    /** It failed an audit. Moves leave this row alone, so only a rebuild that finds the game sound removes it. */
    public static Unranked flawed(long game) {
        return new Unranked(game, "flawed");
    }
}
