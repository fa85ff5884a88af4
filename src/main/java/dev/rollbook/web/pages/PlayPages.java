package dev.rollbook.web.pages;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Player;
import dev.rollbook.play.CurrentCatalogue;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.text.Language;
import dev.rollbook.web.api.Paging;
import dev.rollbook.web.api.VisibleGames;
import dev.rollbook.web.http.Caller;
import java.util.Optional;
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
    private final CurrentGames current;

    PlayPages(VisibleGames games, CurrentGames current) {
        this.games = games;
        this.current = current;
    }

    @GetMapping("/")
    String home(Caller caller, @RequestParam @Nullable String cursor, Language language, Model model) {
        Player player = caller.player();
        if (player != null) {
            Paging paging = new Paging(cursor, GAMES_PER_PAGE);
            model.addAttribute("games", games.list(player, null, null, paging).map(game -> GameRow.of(game, language)));
        }
        return "home";
    }

    @GetMapping("/race")
    String race(Caller caller, Model model) {
        offerCurrent(caller, RaceRules.TYPE, model);
        return "race";
    }

    @GetMapping("/calculator")
    String calculator() {
        return "calculator";
    }

    @GetMapping("/adventure")
    String adventure(Caller caller, Model model) {
        offerCurrent(caller, PokemonRules.TYPE, model);
        model.addAttribute("catalogue", CurrentCatalogue.get());
        return "adventure";
    }

    @GetMapping("/account")
    String account() {
        return "account";
    }

    private void offerCurrent(Caller caller, String type, Model model) {
        Optional.ofNullable(caller.player())
                .flatMap(player -> current.number(player, type))
                .ifPresent(game -> model.addAttribute("current", game));
    }
}
