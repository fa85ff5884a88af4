package dev.rollbook.doors.web.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.projections.Activity;
import dev.rollbook.record.projections.ListedGame;
import dev.rollbook.record.projections.RollCounts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The operator's figures and lists, which the console's pages show too. Each list reads one page of an index. */
@Tag(name = "Admin", description = "Needs an operator's token")
@RestController
@RequestMapping("/api/v1/admin")
class AdminApi {
    record Rolls(List<RollCounts.Die> dice) {}

    private final Players players;
    private final VisibleGames games;
    private final AdminLog log;
    private final AdminSearch search;

    private final Activity activity;
    private final RollCounts rolls;

    AdminApi(
            Players players,
            VisibleGames games,
            AdminLog log,
            AdminSearch search,
            Activity activity,
            RollCounts rolls) {
        this.players = players;
        this.games = games;
        this.log = log;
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
        if (name != null && !name.isBlank()) {
            return new Page<>(players.findAlike(name).stream().toList(), null);
        }
        // The cursor is a name in hex, which needs no escaping in an address.
        String cursor = requireNonNullElse(paging.cursor(), "");
        if (!cursor.matches("(?:(?!00)[0-9a-f]{2}){0,200}")) {
            throw new Rejection("request.parameter", "cursor", Characters.excerpt(cursor));
        }
        String after = new String(HexFormat.of().parseHex(cursor), UTF_8);
        return paging.page(
                count -> players.after(after, count),
                last -> HexFormat.of().formatHex(last.name().getBytes(UTF_8)));
    }

    @Operation(summary = "Everyone's games, newest first", description = "`player` is a name.")
    @GetMapping("/games")
    Page<ListedGame> allGames(
            @RequestParam @Nullable String player,
            @RequestParam @Nullable String type,
            @RequestParam @Nullable String status,
            Paging paging) {
        return games.list(player == null || player.isBlank() ? null : players.named(player), type, status, paging);
    }

    @Operation(summary = "What operators did, newest first")
    @GetMapping("/actions")
    Page<AdminLog.Entry> actions(Paging paging) {
        return paging.page(count -> log.newest(paging.number(), count), AdminLog.Entry::id);
    }

    @Operation(
            summary = "Players, games and tokens by part of a name, a number, a UUID or 12 or more digits of a receipt")
    @GetMapping("/search")
    AdminSearch.Found search(@RequestParam(defaultValue = "") String q) {
        return search.find(q);
    }
}
