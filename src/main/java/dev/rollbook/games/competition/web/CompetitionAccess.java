package dev.rollbook.games.competition.web;

import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Cookies;
import dev.rollbook.games.competition.CompetitionView;
import dev.rollbook.games.competition.CompetitionViews;
import dev.rollbook.games.competition.Steward;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Component;

/** Who may see a competition: those who belong to it, whoever holds a link to it, and the operator. */
@Component
final class CompetitionAccess {

    private final VisibleGames visible;
    private final GameLinks links;
    private final Steward steward;
    private final CompetitionViews views;
    private final Cookies cookies;
    private final HttpServletRequest request;

    CompetitionAccess(
            VisibleGames visible,
            GameLinks links,
            Steward steward,
            CompetitionViews views,
            Cookies cookies,
            HttpServletRequest request) {
        this.visible = visible;
        this.links = links;
        this.steward = steward;
        this.views = views;
        this.cookies = cookies;
        this.request = request;
    }

    /** Refuses anyone else. */
    Game<Competition, ?, ?> open(long number) {
        visible.record(Caller.of(request), number);
        return steward.caughtUp(number);
    }

    /** A link that only shows it must not give away the one that lets people in. */
    CompetitionView view(Game<Competition, ?, ?> game) {
        Caller caller = Caller.of(request);
        Player player = caller.player();
        boolean belongs = player != null && game.state().includes(player.id());
        boolean invited = links.invites(VisibleGames.linkOf(request), game.number());
        return views.of(game, cookies.language(request), invited || belongs || caller.isOperator());
    }
}
