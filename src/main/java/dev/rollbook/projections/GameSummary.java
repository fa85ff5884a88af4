package dev.rollbook.projections;

import dev.rollbook.store.Table;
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

    public static final Table<GameSummary> TABLE = new Table<>("game_summaries", GameSummary.class, 1);
}
