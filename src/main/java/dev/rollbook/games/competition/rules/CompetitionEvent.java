package dev.rollbook.games.competition.rules;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

public sealed interface CompetitionEvent {

    record Opened(CompetitionTerms terms) implements CompetitionEvent {}

    record Appointed(UUID player) implements CompetitionEvent {}

    record Entered(UUID player) implements CompetitionEvent {}

    record Left(UUID player, boolean removed) implements CompetitionEvent {}

    record Started(List<UUID> seeds) implements CompetitionEvent {}

    /** Its fixtures follow from the seeds, and in a knockout from the round before. */
    record RoundBegun(int round, Instant deadline) implements CompetitionEvent {}

    /** With no result, the fixture takes another match. */
    record Played(int fixture, Fixture.EndedMatch match, Fixture.@Nullable Result result) implements CompetitionEvent {}

    record Extended(int fixture, Instant deadline) implements CompetitionEvent {}

    record Decided(int fixture, Fixture.Result result) implements CompetitionEvent {}

    record Withdrew(UUID player) implements CompetitionEvent {}

    /** What it decides is in the next event. */
    record Ruled(OrganisersRuling ruling) implements CompetitionEvent {}

    record Finished(List<UUID> winners) implements CompetitionEvent {}

    record Cancelled() implements CompetitionEvent {}
}
