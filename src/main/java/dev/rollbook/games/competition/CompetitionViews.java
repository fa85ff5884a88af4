package dev.rollbook.games.competition;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.rollbook.engine.Words;
import dev.rollbook.games.competition.CompetitionView.FixtureView;
import dev.rollbook.games.competition.CompetitionView.RulingView;
import dev.rollbook.games.competition.CompetitionView.TableRow;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.games.competition.rules.CompetitionTable;
import dev.rollbook.games.competition.rules.CompetitionTerms;
import dev.rollbook.games.competition.rules.Fixture;
import dev.rollbook.games.competition.rules.People;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Ids;
import dev.rollbook.record.journal.Journal;
import dev.rollbook.record.journal.Roster;
import dev.rollbook.record.store.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public final class CompetitionViews {

    private static final String MATCHES = "SELECT id, uuid FROM games WHERE uuid > ? AND uuid <= ? ORDER BY uuid";

    private final Store store;
    private final GameLinks links;

    CompetitionViews(Store store, GameLinks links) {
        this.store = store;
        this.links = links;
    }

    public CompetitionView of(Game<Competition, ?, ?> game, Words words, boolean withInvite) {
        Competition competition = game.state();
        CompetitionTerms terms = competition.terms();
        People people = competition.people();
        UUID id = game.stored().header().id();
        Map<UUID, String> known = store.read(tx -> Roster.namesOf(tx, people.everyone()));
        Function<UUID, String> name = player -> known.getOrDefault(player, player.toString());
        Map<Integer, List<Long>> matches = matchesOf(id);
        CompetitionTerms.League league = terms.league();
        return new CompetitionView(
                game.number(),
                id,
                terms.title(),
                terms.format().id(),
                terms.type(),
                terms.options(),
                terms.roundSeconds(),
                terms.legs(),
                league == null
                        ? null
                        : store.read(tx -> Journal.numberOf(tx, league.id())).orElse(null),
                competition.phase().id(),
                competition.round(),
                competition.rounds(),
                people.organisers().stream().map(name).toList(),
                people.entrants().stream().map(name).toList(),
                competition
                        .schedule()
                        .all()
                        .map(fixture ->
                                fixture(competition, fixture, matches.getOrDefault(fixture.number(), List.of()), name))
                        .toList(),
                table(competition, name),
                competition.rulings().stream()
                        .map(ruling -> new RulingView(
                                ruling.fixture(),
                                ruling.by() == null ? null : name.apply(ruling.by()),
                                ruling.reason(),
                                CompetitionTeller.ruling(words, competition, ruling, name)))
                        .toList(),
                competition.winners().stream().map(name).toList(),
                withInvite ? links.of(game.number(), GameLink.Kind.INVITE).orElse(null) : null,
                game.stored().receipt());
    }

    private static List<TableRow> table(Competition competition, Function<UUID, String> name) {
        return CompetitionTable.of(competition).stream()
                .map(row -> new TableRow(
                        row.rank(),
                        name.apply(row.player()),
                        row.points(),
                        row.won() + row.drawn() + row.lost(),
                        row.won(),
                        row.drawn(),
                        row.lost(),
                        !competition.people().isIn(row.player())))
                .toList();
    }

    private static FixtureView fixture(
            Competition competition, Fixture fixture, List<Long> games, Function<UUID, String> name) {

        return new FixtureView(
                fixture.number(),
                fixture.round(),
                Arrays.<@Nullable String>asList(
                        name.apply(fixture.first()), fixture.second() == null ? null : name.apply(fixture.second())),
                fixture.deadline(),
                games.isEmpty() ? null : games.get(games.size() - 1),
                games,
                FixtureResult.of(competition, fixture, name));
    }

    private Map<Integer, List<Long>> matchesOf(UUID competition) {
        record Part(long id, UUID uuid) {}
        UUID last = Ids.partOf(competition, Ids.LAST_PART);
        return store.read(tx -> tx.select(Part.class, MATCHES, competition, last)).stream()
                .collect(groupingBy(part -> FixtureMatches.fixtureOf(part.uuid()), mapping(Part::id, toList())));
    }
}
