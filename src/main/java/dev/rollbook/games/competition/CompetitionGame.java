package dev.rollbook.games.competition;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Teller;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionCommand;
import dev.rollbook.games.competition.rules.CompetitionEvent;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.CompetitionTable;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.proof.audit.Citation;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The generic commands and routes only read a competition. {@link Competitions} gives it its commands. */
public final class CompetitionGame
        implements GameDefinition<Competition, CompetitionCommand, CompetitionEvent>, Citation.Source<Competition> {

    /** All that can be said of it without names. */
    public record CompetitionSummary(
            String title, String format, String type, String phase, int round, int rounds, int entrants) {}

    @Override
    public List<Rules<Competition, CompetitionCommand, CompetitionEvent>> versions() {
        return List.of(CompetitionRules.V1);
    }

    @Override
    public CompetitionCommand start(Given options) {
        throw new Rejection("competition.not-played");
    }

    @Override
    public Object view(Competition competition, int seat) {
        CompetitionTerms terms = competition.terms();
        return new CompetitionSummary(
                terms.title(),
                terms.format().id(),
                terms.type(),
                competition.phase().id(),
                competition.round(),
                competition.rounds(),
                competition.people().entrants().size());
    }

    @Override
    public Teller<Competition, CompetitionEvent> teller() {
        return new CompetitionTeller();
    }

    @Override
    public String headline(Competition competition) {
        return competition.terms().title();
    }

    @Override
    public boolean isRanked(Competition competition) {
        return false;
    }

    @Override
    public List<Citation> citations(UUID id, Competition competition) {
        CompetitionTerms terms = competition.terms();
        Stream<Citation> league = Stream.ofNullable(terms.league())
                .map(from -> new Citation(
                        from.id(),
                        from.receipt(),
                        game -> game.state() instanceof Competition over
                                && over.phase() == Competition.Phase.OVER
                                && top(over, from.top().size()).equals(from.top())));
        Stream<Citation> matches = competition
                .schedule()
                .all()
                .flatMap(fixture -> IntStream.range(0, fixture.matches().size()).mapToObj(place -> {
                    Fixture.EndedMatch ended = fixture.matches().get(place);
                    return new Citation(
                            ended.id(),
                            ended.receipt(),
                            game -> ended.id().equals(FixtureMatches.idOf(id, fixture, place))
                                    && game.type().equals(terms.type())
                                    && FixtureMatches.ended(fixture, game).equals(Optional.of(ended)));
                }));
        return Stream.concat(league, matches).toList();
    }

    static List<UUID> top(Competition league, int count) {
        return CompetitionTable.ofThoseStillIn(league).stream()
                .limit(count)
                .map(CompetitionTable.Row::player)
                .toList();
    }
}
