package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.webhooks.Deliveries;
import dev.rollbook.doors.webhooks.Receivers;
import dev.rollbook.engine.Status;
import dev.rollbook.members.Voids;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.projections.Activity;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.projections.RollCounts;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The operator's console. These pages only read: their buttons call the admin API. */
@Controller
@RequestMapping("/admin")
class AdminPages {

    record ChartedDie(RollCounts.Die die, BarChart chart) {}

    private final AdminApi api;
    private final VisibleGames games;
    private final Voids voids;
    private final Players players;
    private final Receivers receivers;
    private final Deliveries deliveries;

    AdminPages(
            AdminApi api,
            VisibleGames games,
            Voids voids,
            Players players,
            Receivers receivers,
            Deliveries deliveries) {
        this.api = api;
        this.games = games;
        this.voids = voids;
        this.players = players;
        this.receivers = receivers;
        this.deliveries = deliveries;
    }

    @GetMapping
    String overview(Model model) {
        Activity.Totals totals = api.totals();
        model.addAttribute("totals", totals)
                .addAttribute("activity", BarChart.of(totals.days()))
                .addAttribute("sample", RollCounts.GAMES)
                .addAttribute(
                        "dice",
                        api.rolls().dice().stream()
                                .map(die -> new ChartedDie(die, BarChart.of(die)))
                                .toList());
        return "admin/overview";
    }

    @GetMapping("/games")
    String games(
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String type,
            @RequestParam @Nullable String status,
            Paging paging,
            Language language,
            Model model) {
        boolean unknown =
                player != null && !player.isBlank() && players.findAlike(player).isEmpty();
        Page<ListedGame> found = unknown ? new Page<>(List.of(), null) : api.allGames(player, type, status, paging);
        model.addAttribute("player", player)
                .addAttribute("unknown", unknown)
                .addAttribute("type", type)
                .addAttribute("status", status)
                .addAttribute("types", games.types(type))
                .addAttribute(
                        "statuses",
                        Arrays.stream(Status.values()).map(Status::id).toList())
                .addAttribute("games", games.withHeadlines(found, language));
        return "admin/games";
    }

    @GetMapping("/games/{game}")
    String events(Caller caller, @PathVariable long game, Paging paging, Model model) {
        model.addAttribute("number", game)
                .addAttribute("ruling", voids.on(game))
                .addAttribute("events", games.events(caller, game, paging));
        return "admin/events";
    }

    @GetMapping("/maintenance")
    String maintenance() {
        return "admin/maintenance";
    }

    @GetMapping("/actions")
    String actions(Paging paging, Model model) {
        model.addAttribute("actions", api.actions(paging));
        return "admin/actions";
    }

    @GetMapping("/webhooks")
    String webhooks(Model model) {
        model.addAttribute("webhooks", receivers.list()).addAttribute("events", deliveries.events());
        return "admin/webhooks";
    }
}
