package dev.rollbook.projections;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game in a list. If its summary is missing, its status is {@code unknown} and it has no times. */
public record ListedGame(
        long game,
        UUID id,
        String type,
        String player,
        String origin,
        boolean imported,
        boolean ranked,
        String status,
        int steps,
        @Nullable Integer plannedSteps,
        String headline,
        int version,
        @Nullable Instant startedAt,
        @Nullable Instant updatedAt) {}
