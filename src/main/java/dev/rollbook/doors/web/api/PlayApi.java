package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameTypeView;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.matches.GenericPlay;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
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

    record NewGame(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String type,

            @Schema(description = "By the names that /game-types gives") @Nullable
            Map<String, Object> options,

            @Schema(description = Requests.SEED) @Nullable String seed) {}

    /** Any of a game's open moves can be sent as it is. */
    @JsonIgnoreProperties({"label", "givesUp"})
    record NewMove(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String move,

            @Nullable Map<String, Object> arguments,

            @Schema(description = Requests.VERSION) @Nullable
            Integer expectedVersion) {}

    private final GameTypes types;
    private final GenericPlay play;
    private final Answers answers;

    PlayApi(GameTypes types, GenericPlay play, Answers answers) {
        this.types = types;
        this.play = play;
        this.answers = answers;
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
    ResponseEntity<GameView> startGame(Player player, @RequestBody NewGame body, Retry retry, Language language) {
        GameDefinition<?, ?, ?> type = types.named(Requests.required("type", body.type()));
        NewGame understood = new NewGame(body.type(), sorted(body.options()), body.seed());
        Game<?, ?, ?> game = play.start(
                player, type, sorted(body.options()), Seed.chosenOrRandom(body.seed()), retry.guard(understood, null));
        return answers.created(game, player, language);
    }

    @Operation(summary = "Play one of the game's `moves`")
    @PostMapping("/games/{game}/moves")
    GameView move(Player player, @PathVariable long game, @RequestBody NewMove body, Retry retry, Language language) {
        String move = Requests.required("move", body.move());
        Guard guard = retry.guard(
                new NewMove(move, sorted(body.arguments()), body.expectedVersion()), body.expectedVersion());
        return answers.moved(play.move(player, game, move, sorted(body.arguments()), guard), player, language);
    }

    /** The order of fields must not make a retry another request. */
    private static Map<String, Object> sorted(@Nullable Map<String, Object> values) {
        return new TreeMap<>(requireNonNullElse(values, Map.of()));
    }
}
