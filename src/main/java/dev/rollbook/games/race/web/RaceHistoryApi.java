package dev.rollbook.games.race.web;

import dev.rollbook.doors.web.api.Page;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.games.race.RaceHistory;
import dev.rollbook.play.commands.Players;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Racing")
@RestController
@RequestMapping("/api/v1")
class RaceHistoryApi {

    private final RaceHistory history;
    private final Players players;

    RaceHistoryApi(RaceHistory history, Players players) {
        this.history = history;
        this.players = players;
    }

    @Operation(summary = "The player's races, newest first")
    @GetMapping("/me/races")
    Page<RaceHistory.Race> myRaces(Player player, @RequestParam @Nullable String car, Paging paging) {
        return paging.page(count -> history.of(player.id(), car, paging.number(), count), RaceHistory.Race::game);
    }

    @Operation(summary = "A player's races, newest first", description = "For the operator.")
    @GetMapping("/admin/players/{id}/races")
    Page<RaceHistory.Race> racesOf(@PathVariable UUID id, Paging paging) {
        return myRaces(players.get(id), null, paging);
    }
}
