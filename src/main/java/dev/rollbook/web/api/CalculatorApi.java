package dev.rollbook.web.api;

import dev.rollbook.games.calculator.Calculate;
import dev.rollbook.games.calculator.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.CalculationState;
import dev.rollbook.games.calculator.CalculatorRules;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.play.Play;
import dev.rollbook.text.CalculatorNarrator;
import dev.rollbook.text.Language;
import dev.rollbook.views.GameView;
import dev.rollbook.web.http.Problem;
import dev.rollbook.web.http.Retry;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Calculator")
@RestController
class CalculatorApi {
    private final Play play;

    CalculatorApi(Play play) {
        this.play = play;
    }

    @Operation(
            summary = "Add up the numbers in a string",
            description = "A refused input is stored too: the 422 names its `game`.")
    @ApiResponse(
            responseCode = "201",
            description = "Created",
            content = @Content(schema = @Schema(implementation = GameView.class)))
    @PostMapping("/api/v1/calculations")
    ResponseEntity<?> calculate(
            Player player, @RequestBody Requests.NewCalculation body, Retry retry, Language language) {
        Calculate command = new Calculate(Requests.required("input", body.input()));
        var game = play.start(player, CalculatorRules.LATEST, command, Seed.random(), retry.guard(body, null));
        if (!(game.state() instanceof CalculationState.Rejected rejected)) {
            return Answers.created(game, player);
        }
        CalculationRejected why = rejected.rejection();
        String detail = language.text(CalculatorNarrator.refusalKey(why)) + "\n"
                + CalculatorNarrator.explanation(language, why);
        Problem problem = Problem.of(
                HttpStatus.UNPROCESSABLE_CONTENT, "fault." + why.fault().id(), detail, game.number());
        return ResponseEntity.status(problem.status())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem);
    }
}
