package dev.rollbook.games.competition;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.webhooks.News;
import dev.rollbook.games.competition.rules.CompetitionEvent;
import dev.rollbook.games.competition.rules.CompetitionRules;
import dev.rollbook.play.matches.GameLink;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.tasks.StoredMove;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A round has begun, or a competition is over. */
@Component
final class CompetitionNews implements News.Source {
    private static final String BEGUN = "round.begun";
    private static final String OVER = "competition.over";

    record Data(
            long game,
            UUID id,
            String title,
            String format,
            int round,
            int rounds,
            List<CompetitionView.FixtureView> fixtures,
            List<CompetitionView.TableRow> table,
            List<String> winners) {}

    private final CompetitionViews views;

    CompetitionNews(CompetitionViews views) {
        this.views = views;
    }

    @Override
    public List<String> events() {
        return List.of(BEGUN, OVER);
    }

    /** Rounds that forfeits end as they begin are no news. */
    @Override
    public List<String> eventsOf(StoredMove move) {
        if (!move.gameType().equals(CompetitionRules.TYPE)) {
            return List.of();
        }
        if (move.events().stream().anyMatch(CompetitionEvent.Finished.class::isInstance)) {
            return List.of(OVER);
        }
        return move.events().stream().anyMatch(CompetitionEvent.RoundBegun.class::isInstance)
                ? List.of(BEGUN)
                : List.of();
    }

    @Override
    public News tell(String event, Game<?, ?, ?> game, Language language) {
        CompetitionView view = views.of(game.as(CompetitionRules.V1), language, true);
        List<CompetitionView.FixtureView> fixtures = view.fixturesOf(view.round());
        List<String> lines = new ArrayList<>();
        if (event.equals(OVER)) {
            lines.add(view.situation(language));
        } else {
            String deadline = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm z", language.locale())
                    .format(requireNonNull(fixtures.get(0).deadline()).atZone(ZoneId.systemDefault()));
            lines.add(language.text("competition.news.round", view.title(), view.round(), view.rounds(), deadline));
            fixtures.stream()
                    .filter(fixture -> fixture.result() == null)
                    .forEach(fixture -> lines.add(String.join(" – ", fixture.players())));
        }
        return new News(
                new Data(
                        view.game(),
                        view.id(),
                        view.title(),
                        view.format(),
                        view.round(),
                        view.rounds(),
                        fixtures,
                        view.table(),
                        view.winners()),
                lines,
                view.invite() == null ? null : GameLink.Kind.INVITE.path(view.invite()));
    }
}
