package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.GameOnWeb;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Members;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The console's pages about people, and its search. They only read: their buttons call the admin API. */
@Controller
@RequestMapping("/admin")
class MemberPages {
    private static final String TOKENS_PER_PAGE = "10";

    private final AdminApi api;
    private final TokenApi tokens;
    private final Players players;
    private final Members members;
    private final Enrolment enrolment;
    private final List<GameOnWeb> games;
    private final VisibleGames visible;

    MemberPages(
            AdminApi api,
            TokenApi tokens,
            Players players,
            Members members,
            Enrolment enrolment,
            List<GameOnWeb> games,
            VisibleGames visible) {
        this.api = api;
        this.tokens = tokens;
        this.players = players;
        this.members = members;
        this.enrolment = enrolment;
        this.games = games;
        this.visible = visible;
    }

    @GetMapping("/search")
    String search(@RequestParam(defaultValue = "") String q, Language language, Model model) {
        AdminSearch.Found found = api.search(q);
        model.addAttribute("query", q)
                .addAttribute("found", found)
                .addAttribute("games", visible.withHeadlines(new Page<>(found.games(), null), language));
        return "admin/search";
    }

    @GetMapping("/players")
    String players(@RequestParam @Nullable String name, Paging paging, Model model) {
        Page<Player> page = api.players(name, paging);
        model.addAttribute("players", new Page<>(members.of(page.items()), page.next()))
                .addAttribute("registration", enrolment.mode().id());
        return "admin/players";
    }

    @GetMapping("/players/{id}")
    String player(@PathVariable UUID id, @RequestParam Map<String, String> cursors, Language language, Model model) {
        Player player = players.get(id);
        model.addAttribute("player", player)
                .addAttribute("member", members.of(player))
                .addAttribute("tokens", tokens.tokensOf(id, new Paging(cursors.get("tokens"), TOKENS_PER_PAGE)))
                .addAttribute(
                        "listings",
                        games.stream()
                                .flatMap(game -> game.listings(player, cursors, language).stream())
                                .toList());
        return "admin/player";
    }

    @GetMapping("/tokens")
    String tokens(Paging paging, Model model) {
        model.addAttribute("tokens", tokens.tokensOf(null, paging));
        return "admin/tokens";
    }
}
