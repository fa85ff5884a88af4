package dev.rollbook.web.api;

import dev.rollbook.audit.Forks;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.StoredGame;
import dev.rollbook.play.CurrentGames;
import dev.rollbook.projections.ListedGame;
import dev.rollbook.views.EventView;
import dev.rollbook.views.GameView;
import dev.rollbook.web.http.Caller;
import dev.rollbook.web.http.Retry;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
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
    private final VisibleGames games;
    private final CurrentGames current;
    private final Forks forks;

    GameApi(VisibleGames games, CurrentGames current, Forks forks) {
        this.games = games;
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
    GameView game(Caller caller, @PathVariable long game) {
        return games.view(games.open(caller, game));
    }

    @Operation(summary = "The stored events, oldest first", description = "The cursor is a version.")
    @GetMapping("/{game}/events")
    Page<EventView> events(Caller caller, @PathVariable long game, Paging paging) {
        return games.events(caller, game, paging);
    }

    @Operation(summary = "Make an unfinished game the current one of its type")
    @PostMapping("/{game}/resume")
    GameView resume(Player player, @PathVariable long game) {
        return GameView.of(current.resume(player, game), player);
    }

    @Operation(summary = "Start an unranked game that continues from a round or turn of this one")
    @PostMapping("/{game}/fork")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<GameView> fork(
            Caller caller, Player player, @PathVariable long game, @RequestBody Requests.NewFork body, Retry retry) {
        StoredGame parent = games.record(caller, game);
        int step = Requests.required("at", body.at());
        return Answers.created(forks.fork(player, parent, step, body.seed(), retry.guard(body, null)), player);
    }
}
