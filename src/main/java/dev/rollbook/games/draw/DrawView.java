package dev.rollbook.games.draw;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A draw with its names, for someone who holds its link. A name is null once it is forgotten.
 *
 * @param now the server's time
 * @param url the link for the entrants; null if it was withdrawn
 * @param organiserUrl the private link, for an organiser alone
 * @param announcement what to post, once it is sealed
 */
public record DrawView(
        long game,
        UUID id,
        int version,
        @JsonUnwrapped DrawSummary summary,
        @JsonUnwrapped Outcome result,
        String receipt,
        Instant now,
        @Nullable String url,
        @Nullable String organiserUrl,
        boolean organiser,
        @Nullable String announcement,
        @Nullable String warning) {}
