package dev.rollbook.play.table;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What the host fixes when a match is opened.
 *
 * @param bot the player who takes the last seat that the match needs, if any
 * @param command the stored name of the game's own first command, which runs when revealing ends
 * @param setup that command's payload
 */
public record Terms(
        UUID host,
        String title,
        int minSeats,
        int maxSeats,
        @Nullable Instant closesAt,
        int revealSeconds,
        int turnSeconds,
        boolean listed,
        @Nullable UUID bot,
        String command,
        JsonNode setup) {}
