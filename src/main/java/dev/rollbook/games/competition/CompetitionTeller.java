package dev.rollbook.games.competition;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import dev.rollbook.engine.support.Records;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionEvent;
import dev.rollbook.games.competition.rules.CompetitionEvent.Decided;
import dev.rollbook.games.competition.rules.CompetitionEvent.Opened;
import dev.rollbook.games.competition.rules.CompetitionEvent.Played;
import dev.rollbook.games.competition.rules.CompetitionEvent.Ruled;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.OrganisersRuling;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/** Names are not in the record, so a player is written as {@code @} and their UUID, for the reader's side to fill in. */
final class CompetitionTeller implements Teller<Competition, CompetitionEvent> {

    static String ruling(Words words, Competition competition, OrganisersRuling ruling, Function<UUID, String> name) {
        String what;
        if (ruling.outcome() != null) {
            List<UUID> players = competition.schedule().get(ruling.fixture()).players();
            UUID winner = players.get(ruling.outcome() == Fixture.Outcome.SECOND ? 1 : 0);
            what = new FixtureResult(FixtureResult.idOf(ruling.outcome()), name.apply(winner), "played", null)
                    .inWords(words);
        } else if (ruling.withdraws() != null) {
            what = words.text("competition.ruling.withdraws", name.apply(ruling.withdraws()));
        } else {
            what = words.text("competition.ruling.more-time");
        }
        String by = ruling.by() == null ? words.text("competition.operator") : name.apply(ruling.by());
        return words.text("competition.ruling", ruling.fixture(), by, what, ruling.reason());
    }

    @Override
    public List<String> tell(Words words, Competition before, CompetitionEvent event) {
        Competition after = CompetitionRules.V1.evolve(before, event);
        if (event instanceof Played played) {
            return List.of(fixture(words, after, played.fixture()));
        }
        if (event instanceof Decided decided) {
            return List.of(fixture(words, after, decided.fixture()));
        }
        if (event instanceof Ruled ruled) {
            return List.of(ruling(words, before, ruled.ruling(), CompetitionTeller::mention));
        }
        return List.of(words.text("competition.told." + event.getClass().getSimpleName(), valuesOf(event)));
    }

    @Override
    public List<String> situation(Words words, Competition competition) {
        return List.of(words.text(
                "competition.situation." + competition.phase().id(),
                competition.terms().title(),
                competition.people().entrants().size(),
                competition.round(),
                competition.rounds(),
                mentions(competition.winners())));
    }

    private static Object[] valuesOf(CompetitionEvent event) {
        if (event instanceof Opened opened) {
            return new Object[] {opened.terms().title()};
        }
        return Records.fieldsOf(event).values().stream()
                .map(value -> value instanceof UUID player
                        ? mention(player)
                        : value instanceof List<?> players ? mentions(players) : value)
                .toArray();
    }

    private static String mention(Object player) {
        return "@" + player;
    }

    private static String mentions(List<?> players) {
        return players.isEmpty()
                ? "—"
                : players.stream().map(CompetitionTeller::mention).collect(joining(", "));
    }

    private static String fixture(Words words, Competition competition, int number) {
        Fixture fixture = competition.schedule().get(number);
        FixtureResult result = FixtureResult.of(competition, fixture, CompetitionTeller::mention);
        String told = result == null ? words.text("competition.result.again") : result.inWords(words);
        return words.text("competition.told.fixture", number, mentions(fixture.players()), told);
    }
}
