package dev.rollbook.doors.web.api;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.members.Enrolment;
import dev.rollbook.play.commands.CurrentGames;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Players")
@RestController
@RequestMapping("/api/v1")
class PlayerApi {
    record Registered(UUID id, String name, String token) {}

    record Register(
            String name,

            @Schema(description = "Needed while registration is by invitation") @Nullable
            String invitation) {}

    /** {@code current} has a field for each game that names one, with its number or null. */
    record Me(
            UUID id,
            String name,
            Instant registeredAt,
            boolean guest,
            @JsonAnyGetter Map<String, @Nullable Long> current) {}

    private final Registrations registrations;
    private final CurrentGames current;
    private final List<GameOnWeb> games;

    PlayerApi(Registrations registrations, CurrentGames current, List<GameOnWeb> games) {
        this.registrations = registrations;
        this.current = current;
        this.games = games;
    }

    @Operation(
            summary = "Register a player",
            description =
                    "The token is shown this once. A name that is taken is refused. A guest who asks gets the name, and keeps their games.")
    @SecurityRequirements
    @PostMapping("/players")
    @ResponseStatus(HttpStatus.CREATED)
    Registered register(@RequestBody Register body, Retry retry, HttpServletRequest request) {
        Enrolment.Admitted done = registrations.named(request, retry, body.name(), body.invitation());
        return new Registered(
                done.player().id(), done.player().name(), done.issued().secret());
    }

    @Operation(summary = "The player, and the games that they are in the middle of")
    @GetMapping("/me")
    Me me(Player player) {
        Map<String, @Nullable Long> playing = new TreeMap<>(Comparator.reverseOrder());
        games.forEach(game -> game.currentField()
                .ifPresent(field ->
                        playing.put(field, current.number(player, game.type).orElse(null))));
        return new Me(player.id(), player.name(), player.registeredAt(), player.hasGuestName(), playing);
    }
}
