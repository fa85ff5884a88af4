package dev.rollbook.record.projections;

import dev.rollbook.engine.Status;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which games to list. A null part matches every game.
 *
 * @param before only games with a lower number: paging that costs the same at any depth
 */
public record GameFilter(
        @Nullable UUID player,
        @Nullable String type,
        @Nullable Status status,
        @Nullable Long before) {

    public static GameFilter of(@Nullable UUID player, @Nullable String type) {
        return new GameFilter(player, type, null, null);
    }
}
