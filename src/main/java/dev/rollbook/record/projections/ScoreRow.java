package dev.rollbook.record.projections;

import dev.rollbook.record.store.RecordTable;
import java.time.Instant;
import java.util.UUID;

/** One entry's part in a game with fair dice. {@code scoredAt} is when the game ended, or else when it began. */
public record ScoreRow(
        long gameId, int slot, String type, UUID playerId, String entrant, boolean won, long points, Instant scoredAt)
        implements ProjectedRow {

    static final RecordTable<ScoreRow> TABLE = new RecordTable<>("scores", ScoreRow.class, 2);
}
