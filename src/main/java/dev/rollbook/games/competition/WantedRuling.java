package dev.rollbook.games.competition;

import dev.rollbook.engine.Given;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import dev.rollbook.games.competition.rules.OrganisersRuling;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Times;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A ruling as it is asked for, with players by their names. */
public record WantedRuling(
        Integer fixture,

        @Nullable String winner,

        @Schema(
                allowableValues = {"draw", "void"},
                description = "A result without a winner")
        @Nullable
        String result,

        @Schema(description = "A later deadline, as a time in ISO 8601") @Nullable
        String until,

        @Schema(description = "The player who is withdrawn") @Nullable
        String withdraw,

        String reason) {

    OrganisersRuling by(@Nullable UUID organiser, Competition competition, Players players) {
        if (winner != null && result != null) {
            throw new Rejection("competition.rule-what");
        }
        competition.require(Competition.Phase.PLAYING);
        return new OrganisersRuling(
                organiser,
                fixture,
                outcome(competition.schedule().get(fixture), players),
                until == null ? null : Times.parse("until", until, true),
                withdraw == null ? null : players.named(withdraw).id(),
                Names.tidy(reason));
    }

    private @Nullable Outcome outcome(Fixture ruled, Players players) {
        if (result != null) {
            return Outcome.valueOf(Given.read(
                            Map.of("result", result), given -> given.choice("result", List.of("draw", "void")))
                    .toUpperCase(Locale.ROOT));
        }
        if (winner == null) {
            return null;
        }
        return switch (ruled.players().indexOf(players.named(winner).id())) {
            case 0 -> Outcome.FIRST;
            case 1 -> Outcome.SECOND;
            default -> throw new Rejection("competition.not-in-fixture", ruled.number());
        };
    }
}
