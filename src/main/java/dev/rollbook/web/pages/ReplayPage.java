package dev.rollbook.web.pages;

import dev.rollbook.games.pokemon.PokemonRules;
import dev.rollbook.games.race.RaceRules;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.Players;
import dev.rollbook.text.Language;
import dev.rollbook.text.Stories;
import dev.rollbook.views.GameView;
import dev.rollbook.web.api.VisibleGames;
import dev.rollbook.web.http.Caller;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

@Controller
class ReplayPage {

    /** A game as pages draw it: one frame for each round or turn. {@code status} is in the reader's language. */
    record Timeline(GameView game, String status, List<?> frames) {}

    private record TextFrame(int step, List<String> lines) {}

    private final VisibleGames games;
    private final Players players;
    private final Stories stories;

    ReplayPage(VisibleGames games, Players players, Stories stories) {
        this.games = games;
        this.players = players;
        this.stories = stories;
    }

    /** Needs only the game's header, so a damaged game still gets its page and its verdict. */
    @GetMapping("/games/{game}")
    ModelAndView viewer(Caller caller, @PathVariable long game) {
        StoredGame stored = games.record(caller, game);
        Player owner = players.ownerOf(stored);
        Player viewer = caller.player();
        return new ModelAndView(
                "replay",
                Map.of(
                        "number",
                        game,
                        "header",
                        stored.header(),
                        "ranked",
                        stored.isRanked(),
                        "origin",
                        stored.imported() ? "imported" : stored.header().origin(),
                        "owner",
                        owner.name(),
                        "own",
                        viewer != null && viewer.id().equals(owner.id())));
    }

    @GetMapping("/games/{game}/timeline")
    @ResponseBody
    Timeline timeline(Caller caller, @PathVariable long game, Language language) {
        Game<?, ?, ?> opened = games.open(caller, game);
        GameView view = games.view(opened);
        return new Timeline(view, language.word("status", view.status()), frames(opened, language));
    }

    private List<?> frames(Game<?, ?, ?> game, Language language) {
        return switch (game.type()) {
            case RaceRules.TYPE ->
                Steps.of(game.as(RaceRules.LATEST)).stream().map(RaceFrame::of).toList();
            case PokemonRules.TYPE -> AdventureFrames.of(game.as(PokemonRules.LATEST), stories, language);
            default -> List.of(new TextFrame(game.state().step(), stories.situation(language, game, game.version())));
        };
    }
}
