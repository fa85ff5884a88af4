package dev.rollbook.record.projections;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game in a list. If its summary is missing, its status is {@code unknown} and it has no times.
 *
 * @param player its owner or host
 * @param players those who play it, in seat order
 * @param winners of a finished match, best first
 * @param unranked why it does not count, or null
 */
public record ListedGame(
        long game,
        UUID id,
        String type,
        String player,
        List<String> players,
        List<String> winners,
        String origin,
        boolean imported,
        boolean ranked,
        @Nullable String unranked,
        String status,
        int steps,
        @Nullable Integer plannedSteps,
        String headline,
        int version,
        @Nullable Instant startedAt,
        @Nullable Instant updatedAt) {}
