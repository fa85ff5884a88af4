package dev.rollbook.games.draw;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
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
        @JsonUnwrapped NamedResult result,
        String receipt,
        Instant now,
        @Nullable String url,
        @Nullable String organiserUrl,
        boolean organiser,
        @Nullable String announcement,
        @Nullable String warning) {

    /**
     * All that takes names to tell.
     *
     * @param forgotten how many of those who are in have no name
     * @param winners who has each prize now
     * @param picked the picks in their order, whoever was passed over since
     */
    public record NamedResult(
            int forgotten, long forgottenTickets, List<Winner> winners, List<Picked> picked, List<PassedOver> passes) {}

    /** {@code number} is null for a prize that nobody has. */
    public record Winner(
            String prize,
            @Nullable Integer number,
            @Nullable String name) {}

    /** {@code prize} is null for an alternate. */
    public record Picked(
            int number,
            @Nullable String name,
            int tickets,
            @Nullable String prize) {}

    /** The organiser's word. {@code alternate} took the prize, and is null if none was left. */
    public record PassedOver(
            String prize,
            int number,
            @Nullable String name,
            String reason,
            @Nullable Integer alternate) {}
}
