package dev.rollbook.doors.web.admin;

import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import dev.rollbook.play.matches.OperatorsTable;
import dev.rollbook.record.journal.Game;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the operator can do to anyone's game. */
@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/games/{game}")
class AdminGameApi {

    record Voiding(String reason) {}

    private final OperatorsTable table;
    private final Voids voids;

    AdminGameApi(OperatorsTable table, Voids voids) {
        this.table = table;
        this.voids = voids;
    }

    @Operation(summary = "Make the seats of anyone's open match final")
    @PostMapping("/close")
    Game<?, ?, ?> closeMatch(Actor actor, @PathVariable long game) {
        return table.close(actor, game);
    }

    @Operation(summary = "Cancel anyone's open match")
    @PostMapping("/cancel")
    Game<?, ?, ?> cancelMatch(Actor actor, @PathVariable long game) {
        return table.cancel(actor, game);
    }

    @Operation(summary = "Whether a game's ranking is void, and why")
    @GetMapping("/void")
    Voids.Ruling ruling(@PathVariable long game) {
        return voids.on(game);
    }

    @Operation(summary = "Take a finished game out of the standings")
    @PutMapping("/void")
    Voids.Ruling voidGame(Actor actor, @PathVariable long game, @RequestBody Voiding body) {
        return voids.declare(actor, game, body.reason());
    }

    @Operation(summary = "Let a voided game count again")
    @DeleteMapping("/void")
    Voids.Ruling unvoidGame(Actor actor, @PathVariable long game) {
        return voids.lift(actor, game);
    }
}
