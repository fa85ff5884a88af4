package dev.rollbook.doors.web.api;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Plays any game, from its definition alone. */
@Tag(name = "Games")
@RestController
@RequestMapping("/api/v1")
class PlayApi {

    private final GameTypes types;
    private final PlayRequests play;

    PlayApi(GameTypes types, PlayRequests play) {
        this.types = types;
        this.play = play;
    }

    @Operation(summary = "The games that can be started, with their options and seats")
    @SecurityRequirements
    @GetMapping("/game-types")
    Page<GameTypeView> gameTypes(Language language) {
        return new Page<>(GameTypeView.all(types, language), null);
    }

    @Operation(summary = "Start a game of any type")
    @PostMapping("/games")
    @ResponseStatus(HttpStatus.CREATED)
    Game<?, ?, ?> startGame(Player player, @RequestBody PlayRequests.NewGame body, Retry retry) {
        return play.start(player, body, retry);
    }

    @Operation(summary = "Play one of the game's `moves`")
    @PostMapping("/games/{game}/moves")
    Game<?, ?, ?> move(Player player, @PathVariable long game, @RequestBody PlayRequests.NewMove body, Retry retry) {
        return play.move(player, game, body, retry);
    }
}
