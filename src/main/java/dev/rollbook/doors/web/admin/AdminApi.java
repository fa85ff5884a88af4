package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.members.AdminLog;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Activity;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.projections.RollCounts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin", description = "Needs an operator's token")
@RestController
@RequestMapping("/api/v1/admin")
class AdminApi {
    record Rolls(List<RollCounts.Die> dice) {}

    private final AdminLists lists;
    private final AdminSearch search;

    private final Activity activity;
    private final RollCounts rolls;

    AdminApi(AdminLists lists, AdminSearch search, Activity activity, RollCounts rolls) {
        this.lists = lists;
        this.search = search;

        this.activity = activity;
        this.rolls = rolls;
    }

    @Operation(summary = "Totals, and the games begun on each of the last 30 days")
    @GetMapping("/totals")
    Activity.Totals totals() {
        return activity.totals();
    }

    @Operation(summary = "How the rolls of the latest games are distributed, against fair dice")
    @GetMapping("/rolls")
    Rolls rolls() {
        return new Rolls(rolls.latest());
    }

    @Operation(summary = "Players in the order of their names, or the one with the given name")
    @GetMapping("/players")
    Page<Player> players(@RequestParam @Nullable String name, Paging paging) {
        return lists.search(name, paging);
    }

    @Operation(summary = "Everyone's games, newest first", description = "`player` is a name.")
    @GetMapping("/games")
    Page<ListedGame> allGames(
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String type,
            @RequestParam @Nullable String status,
            Paging paging) {
        return lists.games(player, type, status, paging);
    }

    @Operation(summary = "What operators did, newest first")
    @GetMapping("/actions")
    Page<AdminLog.Entry> actions(Paging paging) {
        return lists.actions(paging);
    }

    @Operation(
            summary = "Players, games and tokens by part of a name, a number, a UUID or 12 or more digits of a receipt")
    @GetMapping("/search")
    AdminSearch.Found search(@RequestParam(defaultValue = "") String q) {
        return search.find(q);
    }
}
