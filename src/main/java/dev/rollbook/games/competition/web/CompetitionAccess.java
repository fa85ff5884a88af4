package dev.rollbook.games.competition.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.games.competition.CompetitionView;
import dev.rollbook.games.competition.CompetitionViews;
import dev.rollbook.games.competition.Steward;
import dev.rollbook.games.competition.rules.Competition;
import dev.rollbook.play.matches.GameLinks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who may see a competition: those who belong to it, whoever holds a link to it, and the operator. */
@Component
final class CompetitionAccess {

    private final VisibleGames visible;
    private final GameLinks links;
    private final Steward steward;
    private final CompetitionViews views;

    CompetitionAccess(VisibleGames visible, GameLinks links, Steward steward, CompetitionViews views) {
        this.visible = visible;
        this.links = links;
        this.steward = steward;
        this.views = views;
    }

    /** Refuses anyone else. {@link VisibleGames} reads the link from the request. */
    Game<Competition, ?, ?> open(Caller caller, long number) {
        visible.record(caller, number);
        return steward.caughtUp(number);
    }

    CompetitionView view(Caller caller, Game<Competition, ?, ?> game, Language language) {
        return view(caller, game, null, language);
    }

    /** A link that only shows it must not give away the one that lets people in. */
    CompetitionView view(Caller caller, Game<Competition, ?, ?> game, @Nullable String link, Language language) {
        boolean invited = links.invites(link, game.number());
        return views.of(game, language, invited || caller.isOperator() || belongs(caller, game.state()));
    }

    private static boolean belongs(Caller caller, Competition competition) {
        Player player = caller.player();
        return player != null && competition.people().includes(player.id());
    }
}
