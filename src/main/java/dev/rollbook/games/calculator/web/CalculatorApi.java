package dev.rollbook.games.calculator.web;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.http.Problem;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.games.calculator.CalculatorTeller;
import dev.rollbook.games.calculator.rules.Calculate;
import dev.rollbook.games.calculator.rules.CalculationEvent.CalculationRejected;
import dev.rollbook.games.calculator.rules.CalculationState;
import dev.rollbook.games.calculator.rules.CalculatorRules;
import dev.rollbook.play.commands.Play;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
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
    record NewCalculation(String input) {}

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
    ResponseEntity<?> calculate(Player player, @RequestBody NewCalculation body, Retry retry, Language language) {
        Calculate command = new Calculate(body.input());
        var game = play.start(player, CalculatorRules.LATEST, command, Seed.random(), retry.guard(body, null));
        if (!(game.state() instanceof CalculationState.Rejected rejected)) {
            return ResponseEntity.status(HttpStatus.CREATED).body(game);
        }
        CalculationRejected why = rejected.rejection();
        String detail =
                language.text(CalculatorTeller.refusalKey(why)) + "\n" + CalculatorTeller.explanation(language, why);
        Problem problem = Problem.of(
                HttpStatus.UNPROCESSABLE_CONTENT, "fault." + why.fault().id(), detail, game.number());
        return ResponseEntity.status(problem.status())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem);
    }
}
