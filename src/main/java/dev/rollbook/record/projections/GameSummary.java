package dev.rollbook.record.projections;

import dev.rollbook.record.store.RecordTable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record GameSummary(
        long gameId,
        String status,
        int steps,
        @Nullable Integer plannedSteps,
        String headline,
        int version,
        Instant startedAt,
        Instant updatedAt)
        implements ProjectedRow {

    public static final RecordTable<GameSummary> TABLE = new RecordTable<>("game_summaries", GameSummary.class, 1);
}
