package dev.rollbook.games.competition.rules;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** {@code by} is an organiser, or null for the operator. A command that may begin a round says when it was given. */
public sealed interface CompetitionCommand {

    record Open(UUID by, CompetitionTerms terms) implements CompetitionCommand {}

    record Join(UUID player) implements CompetitionCommand {}

    /** The player's own wish, or what follows from a ban or an erasure. */
    record Leave(Instant at, UUID player) implements CompetitionCommand {}

    record Add(@Nullable UUID by, UUID player) implements CompetitionCommand {}

    record Remove(@Nullable UUID by, UUID player) implements CompetitionCommand {}

    record Appoint(@Nullable UUID by, UUID player) implements CompetitionCommand {}

    /** {@code byRating} is the entrants from the best rated down, or null to seed them in their order of entry. */
    record Start(@Nullable UUID by, Instant at, @Nullable List<UUID> byRating) implements CompetitionCommand {}

    record Cancel(@Nullable UUID by) implements CompetitionCommand {}

    /** The server's own. */
    record EnterResult(Instant at, int fixture, Fixture.EndedMatch match) implements CompetitionCommand {}

    record Rule(Instant at, OrganisersRuling ruling) implements CompetitionCommand {}
}
