package dev.rollbook.record.projections;

import dev.rollbook.engine.Lists;
import dev.rollbook.record.store.RecordTable;
import java.util.List;

/** Why a game with fair dice does not count in the standings, as far as the game itself says. */
public record Unranked(long gameId, String reason) implements ProjectedRow {

    public static final RecordTable<Unranked> TABLE = new RecordTable<>("unranked_games", Unranked.class, 2);

    private static final String IS_VOIDED =
            "EXISTS (SELECT 1 FROM voided_games v WHERE v.game_uuid = g.uuid AND v.lifted_at IS NULL)";

    private static final String REASON =
            "CASE WHEN g.imported THEN 'imported' WHEN g.origin <> 'played' THEN g.origin WHEN " + IS_VOIDED
                    + " THEN 'voided' ELSE (SELECT MIN(u.reason) FROM unranked_games u WHERE u.game_id = g.id%s) END";

    /** What rules out the game {@code g}, or null. {@link Counting} adds what depends on its type and on other games. */
    static final String WHY = REASON.formatted("");

    /** The same, without the reasons that a move can change. */
    static final String WHY_WHATEVER_IS_PLAYED = REASON.formatted(" AND u.reason = 'flawed'");

    static final String IS_RANKED = "(g.id IS NOT NULL AND " + WHY + " IS NULL)";

    /** It failed an audit. Moves leave this row alone, so only a rebuild that finds the game sound removes it. */
    public static Unranked flawed(long game) {
        return new Unranked(game, "flawed");
    }

    /** A game's rows after a move, with the flaw that it had before. */
    static List<ProjectedRow> keepingFlaw(List<ProjectedRow> had, List<ProjectedRow> rows) {
        Unranked flawed = flawed(rows.get(0).gameId());
        return had.contains(flawed) ? Lists.with(rows, flawed) : rows;
    }
}
