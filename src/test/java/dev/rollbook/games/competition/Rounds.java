package dev.rollbook.games.competition;

import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionCommand.EnterResult;
import dev.rollbook.games.competition.rules.CompetitionEvent;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.CompetitionTable;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.games.competition.rules.CompetitionTerms.Format;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import dev.rollbook.testing.Scenario;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A competition on its rules alone. An entrant's UUID is their seed, from 0. */
final class Rounds {
    static final Instant AT = Instant.parse("2027-03-01T12:00:00Z");

    final Scenario<Competition, CompetitionCommand, CompetitionEvent> scenario =
            Scenario.of(CompetitionRules.V1, "unused");

    Rounds(Format format, int entrants, int legs) {
        scenario.given(new CompetitionCommand.Open(
                id(999), new CompetitionTerms("T", format, "duel", Map.of(), 3600, legs, null)));
        IntStream.range(0, entrants).forEach(seed -> scenario.given(new CompetitionCommand.Join(id(seed))));
    }

    static UUID id(int seed) {
        return new UUID(0, seed);
    }

    static int seed(UUID player) {
        return player == null ? -1 : (int) player.getLeastSignificantBits();
    }

    Rounds started() {
        scenario.given(new CompetitionCommand.Start(null, AT, null));
        return this;
    }

    void end(int fixture, String ending, Outcome outcome, Instant at) {
        scenario.given(
                new EnterResult(at, fixture, new Fixture.EndedMatch(UUID.randomUUID(), "", at, ending, outcome)));
    }

    Rounds playedOut(BiFunction<Integer, Integer, Outcome> outcome) {
        while (!state().isOver()) {
            state().waiting()
                    .forEach(next ->
                            end(next.number(), "played", outcome.apply(seed(next.first()), seed(next.second())), AT));
        }
        return this;
    }

    Competition state() {
        return scenario.state();
    }

    String pairs() {
        return state().schedule()
                .all()
                .map(one -> seed(one.first()) + ":" + seed(one.second()))
                .collect(Collectors.joining(" "));
    }

    /** Each row as its rank and seed. */
    List<String> ranks() {
        return CompetitionTable.of(state()).stream()
                .map(row -> row.rank() + ". " + seed(row.player()))
                .toList();
    }
}
