package dev.rollbook.proof.archive;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game in the list of a file's games. Nothing is said of how a flawed one went.
 *
 * @param game the number that it has at home, if the file gives it
 * @param player its owner
 * @param players those who play it, in seat order
 */
public record GameInFile(
        @Nullable Long game,
        UUID id,
        String type,
        String player,
        List<String> players,
        String origin,
        String verdict,
        @Nullable String status,
        List<String> winners,
        String headline,
        @Nullable Instant startedAt,
        @Nullable Instant updatedAt,
        String receipt) {}
