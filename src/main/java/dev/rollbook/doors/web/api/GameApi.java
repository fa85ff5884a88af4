package dev.rollbook.doors.web.api;

import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.play.forks.Forks;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.StoredGame;
import dev.rollbook.record.projections.ListedGame;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Games")
@RestController
@RequestMapping("/api/v1/games")
class GameApi {
    record NewFork(
            @Schema(description = "The last round or turn that the fork shares")
            Integer at,

            @Schema(description = "New dice if left out") @Nullable
            String seed) {}

    private final VisibleGames games;
    private final GameViews views;
    private final CurrentGames current;
    private final Forks forks;

    GameApi(VisibleGames games, GameViews views, CurrentGames current, Forks forks) {
        this.games = games;
        this.views = views;
        this.current = current;
        this.forks = forks;
    }

    @Operation(summary = "The player's games, newest first")
    @GetMapping
    Page<ListedGame> myGames(
            Player player, @RequestParam @Nullable String type, @RequestParam @Nullable String status, Paging paging) {
        return games.list(player, type, status, paging);
    }

    @Operation(summary = "A game as it stands", description = "`seed` is null until the game is over.")
    @GetMapping("/{game}")
    GameView game(Caller caller, @PathVariable long game, Viewer viewer) {
        return views.of(games.open(caller, game), viewer);
    }

    @Operation(summary = "The stored events, oldest first", description = "The cursor is a version.")
    @GetMapping("/{game}/events")
    Page<EventView> events(Caller caller, @PathVariable long game, Paging paging) {
        return games.events(caller, game, paging);
    }

    @Operation(summary = "Make an unfinished game the current one of its type")
    @PostMapping("/{game}/resume")
    GameView resume(Player player, @PathVariable long game, Viewer viewer) {
        return views.of(current.resume(player, game), viewer);
    }

    @Operation(summary = "Start an unranked game that continues from a round or turn of this one")
    @PostMapping("/{game}/fork")
    @ResponseStatus(HttpStatus.CREATED)
    Game<?, ?, ?> fork(Caller caller, Player player, @PathVariable long game, @RequestBody NewFork body, Retry retry) {
        StoredGame parent = games.record(caller, game);
        int step = body.at();
        return forks.fork(player, parent, step, body.seed(), retry.guard(body, null));
    }
}
