package dev.rollbook.web.pages;

import dev.rollbook.journal.Player;
import dev.rollbook.text.Language;
import dev.rollbook.text.Stories;
import dev.rollbook.web.api.Paging;
import dev.rollbook.web.api.VisibleGames;
import dev.rollbook.web.http.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The pages that anyone may open. Their scripts play through the API. */
@Controller
class PlayPages {
    private static final String GAMES_PER_PAGE = "10";

    private final VisibleGames games;
    private final Stories stories;

    PlayPages(VisibleGames games, Stories stories) {
        this.games = games;
        this.stories = stories;
    }

    @GetMapping("/")
    String home(Caller caller, @RequestParam @Nullable String cursor, Language language, Model model) {
        Player player = caller.player();
        if (player != null) {
            Paging paging = new Paging(cursor, GAMES_PER_PAGE);
            model.addAttribute(
                    "games",
                    games.list(player, null, null, paging)
                            .map(game -> new GameLine(game, stories.headline(language, game))));
        }
        return "home";
    }

    @GetMapping("/account")
    String account() {
        return "account";
    }
}
