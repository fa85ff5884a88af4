package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.web.api.Requests;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Voids;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin/games/{game}/void")
class VoidApi {
    record Voiding(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String reason) {}

    private final Voids voids;

    VoidApi(Voids voids) {
        this.voids = voids;
    }

    @Operation(summary = "Whether a game's ranking is void, and why")
    @GetMapping
    Voids.Ruling ruling(@PathVariable long game) {
        return voids.on(game);
    }

    @Operation(summary = "Take a finished game out of the standings")
    @PutMapping
    Voids.Ruling voidGame(Actor actor, @PathVariable long game, @RequestBody Voiding body) {
        return voids.declare(actor, game, Requests.required("reason", body.reason()));
    }

    @Operation(summary = "Let a voided game count again")
    @DeleteMapping
    Voids.Ruling unvoidGame(Actor actor, @PathVariable long game) {
        return voids.lift(actor, game);
    }
}
