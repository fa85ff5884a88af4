package dev.rollbook.projections;

import dev.rollbook.store.Table;
import java.time.Instant;
import java.util.UUID;

/** One entry's part in a game with fair dice. {@code scoredAt} is when the game ended, or else when it began. */
public record ScoreRow(
        long gameId, int slot, String type, UUID playerId, String entrant, boolean won, long points, Instant scoredAt)
        implements ProjectedRow {

    static final Table<ScoreRow> TABLE = new Table<>("scores", ScoreRow.class, 2);
}
