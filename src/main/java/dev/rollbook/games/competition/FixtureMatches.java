package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNull;

import dev.rollbook.engine.Status;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.Fixture.Outcome;
import dev.rollbook.play.table.HostedMatch;
import dev.rollbook.play.table.Match;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Ids;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** How a fixture and its matches correspond. Their UUIDs follow from it, so no store can open one twice. */
final class FixtureMatches {

    private FixtureMatches() {}

    /** {@code place} counts the fixture's matches from 0. */
    static UUID idOf(UUID competition, Fixture fixture, int place) {
        return Ids.partOf(competition, fixture.number() << Byte.SIZE | place);
    }

    static UUID idOfNext(UUID competition, Fixture fixture) {
        return idOf(competition, fixture, fixture.matches().size());
    }

    static int fixtureOf(UUID match) {
        return (int) (match.getLeastSignificantBits() >> Byte.SIZE) & 0xFFFF;
    }

    /** Nothing while it goes on, or if it is not between the fixture's players. */
    static Optional<Fixture.EndedMatch> ended(Fixture fixture, Game<?, ?, ?> game) {
        return HostedMatch.of(game)
                .filter(hosted -> hosted.match().isOver()
                        && Set.copyOf(hosted.match().house().reserved()).equals(Set.copyOf(fixture.players())))
                .map(hosted -> new Fixture.EndedMatch(
                        game.stored().header().id(),
                        game.stored().receipt(),
                        game.stored().latestCommand().time(),
                        requireNonNull(hosted.match().ending()).id(),
                        outcomeOf(fixture, hosted)));
    }

    private static Outcome outcomeOf(Fixture fixture, HostedMatch<?> hosted) {
        Match<?> match = hosted.match();
        boolean played = match.status() == Status.FINISHED;
        List<UUID> won = played
                ? hosted.placing().winners().stream()
                        .map(seat -> match.players().get(seat - 1))
                        .toList()
                : fixture.players().stream()
                        .filter(player -> !match.defaulters().contains(player))
                        .toList();
        if (won.size() != 1) {
            return played ? Outcome.DRAW : Outcome.VOID;
        }
        return won.get(0).equals(fixture.first()) ? Outcome.FIRST : Outcome.SECOND;
    }
}
