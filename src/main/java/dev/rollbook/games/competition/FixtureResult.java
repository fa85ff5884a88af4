package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.engine.Words;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A fixture's result with its players' names. {@code outcome} is {@code won}, {@code draw} or {@code void}.
 *
 * @param goesOn in a knockout, the winner or else the higher seed
 */
public record FixtureResult(
        String outcome,
        @Nullable String winner,
        String cause,
        @Nullable String goesOn) {

    static @Nullable FixtureResult of(Competition competition, Fixture fixture, Function<UUID, String> name) {
        Fixture.Result result = fixture.result();
        if (result == null) {
            return null;
        }
        UUID winner = fixture.winner();
        return new FixtureResult(
                idOf(result.outcome()),
                winner == null ? null : name.apply(winner),
                result.cause().id(),
                competition.terms().isLeague() ? null : name.apply(competition.goesOnFrom(fixture)));
    }

    static String idOf(Outcome outcome) {
        return outcome == Outcome.DRAW ? "draw" : outcome == Outcome.VOID ? "void" : "won";
    }

    String inWords(Words words) {
        String told = words.text("competition.result." + outcome + "." + cause, requireNonNullElse(winner, ""));
        return winner == null && goesOn != null ? words.text("competition.result.by-seed", told, goesOn) : told;
    }
}
