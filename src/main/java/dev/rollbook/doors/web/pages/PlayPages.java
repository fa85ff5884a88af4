package dev.rollbook.doors.web.pages;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The pages that anyone may open. Their scripts play through the API. */
@Controller
class PlayPages {
    private static final String GAMES_PER_PAGE = "10";

    private final VisibleGames games;
    private final GameTypes types;
    private final Shelf shelf;
    private final CurrentGames current;
    private final Lobby lobby;
    private final List<GameOnWeb> modules;

    PlayPages(
            VisibleGames games,
            GameTypes types,
            Shelf shelf,
            CurrentGames current,
            Lobby lobby,
            List<GameOnWeb> modules) {
        this.modules = modules;
        this.lobby = lobby;
        this.types = types;
        this.shelf = shelf;
        this.current = current;
        this.games = games;
    }

    @GetMapping("/")
    String home(Caller caller, @RequestParam @Nullable String cursor, Language language, Model model) {
        Player player = caller.player();
        if (player != null) {
            Paging paging = new Paging(cursor, GAMES_PER_PAGE);
            model.addAttribute("games", games.withHeadlines(games.list(player, null, null, paging), language));
            model.addAttribute("tables", tablesOf(player));
            model.addAttribute(
                    "onward",
                    modules.stream()
                            .flatMap(game -> game.onward(player, language).stream())
                            .toList());
        }
        return "home";
    }

    /** The form that starts a game of any type, or with {@code game} the page on which that one is played. */
    @GetMapping("/play/{type}")
    String play(
            Caller caller,
            @PathVariable String type,
            @RequestParam @Nullable Long game,
            Language language,
            Model model) {
        Shelf.Entry shown = shelf.find(type, language);
        if (shown == null) {
            throw new Rejection("request.not-found", "/play/" + Characters.excerpt(type));
        }
        model.addAttribute("gameType", type);
        if (game != null) {
            boolean playable =
                    !shown.match() && games.record(caller, game).header().type().equals(type);
            model.addAttribute("number", game);
            return playable ? "play" : "redirect:" + (shown.match() ? "/matches/" : "/games/") + game;
        }
        model.addAttribute(
                "options", GameTypeView.of(types.named(type), types, language).options());
        if (shown.match()) {
            model.addAttribute("forTwo", GameTypes.isForTwo(types.named(type)));
            model.addAttribute("hasMoves", !types.named(type).moveNames().isEmpty());
            model.addAttribute(
                    "tables",
                    tablesOf(caller.player()).stream()
                            .filter(table -> table.type().equals(type))
                            .toList());
            return "open-match";
        }
        Optional.ofNullable(caller.player())
                .flatMap(player -> current.number(player, type))
                .ifPresent(number -> model.addAttribute("current", number));
        return "play";
    }

    private List<Lobby.LobbyEntry> tablesOf(@Nullable Player player) {
        return player == null
                ? List.of()
                : lobby.of(player).stream().filter(Lobby.LobbyEntry::mine).toList();
    }
}
