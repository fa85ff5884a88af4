package dev.rollbook.doors.web.api;

import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.matches.Matches;
import dev.rollbook.play.matches.QuickMatches;
import dev.rollbook.play.matches.Rematches;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Matches")
@RestController
@RequestMapping("/api/v1")
class MatchApi {

    record Joining(
            @Schema(description = "The host needs none, and nor does a player whose seat is reserved") @Nullable
            String invite,

            @Schema(description = "SHA-256 of `rollbook-pledge:` and a secret, in hex") @Nullable
            String pledge) {}

    record Leaving(
            @Schema(description = "Another's seat, which the host may empty") @Nullable
            Integer seat) {}

    record Revealing(String secret) {}

    record Pledging(
            @Schema(description = "As for joining") @Nullable
            String pledge) {}

    record Seeking(
            String type,

            @Schema(description = "The match in which the caller has been waiting") @Nullable
            Long game,

            @Schema(description = "As for joining") @Nullable
            String pledge) {}

    private final Matches matches;
    private final Lobby lobby;
    private final Rematches rematches;
    private final QuickMatches quick;
    private final GameViews views;

    MatchApi(Matches matches, Lobby lobby, Rematches rematches, QuickMatches quick, GameViews views) {
        this.matches = matches;
        this.lobby = lobby;
        this.rematches = rematches;
        this.quick = quick;
        this.views = views;
    }

    @Operation(summary = "Open matches that are listed, and the caller's own that go on")
    @SecurityRequirements
    @GetMapping("/lobby")
    Page<Lobby.LobbyEntry> lobby(Caller caller) {
        return new Page<>(lobby.of(caller.player()), null);
    }

    @Operation(summary = "Take the next seat of an open match")
    @PostMapping("/games/{game}/join")
    Game<?, ?, ?> join(
            Player player, @PathVariable long game, @RequestBody(required = false) Joining body, Retry retry) {
        return matches.join(player, game, body.invite(), body.pledge(), retry.guard(body, null));
    }

    @Operation(summary = "Leave an open match, or as its host remove a player")
    @PostMapping("/games/{game}/leave")
    Game<?, ?, ?> leave(
            Player player, @PathVariable long game, @RequestBody(required = false) Leaving body, Retry retry) {
        return matches.leave(player, game, body.seat(), retry.guard(body, null));
    }

    @Operation(summary = "Turn down a reserved seat, which ends the match")
    @PostMapping("/games/{game}/decline")
    Game<?, ?, ?> decline(Player player, @PathVariable long game, Retry retry) {
        return matches.decline(player, game, retry.guard(Map.of(), null));
    }

    @Operation(
            summary = "Make the seats final",
            description = "For the host. With too few players the match is cancelled.")
    @PostMapping("/games/{game}/close")
    Game<?, ?, ?> close(Player player, @PathVariable long game, Retry retry) {
        return matches.close(player, game, retry.guard(Map.of(), null));
    }

    @Operation(summary = "Cancel a match whose seats are not yet final", description = "For the host.")
    @PostMapping("/games/{game}/cancel")
    Game<?, ?, ?> cancel(Player player, @PathVariable long game, Retry retry) {
        return matches.cancel(player, game, retry.guard(Map.of(), null));
    }

    @Operation(summary = "Reveal the secret behind the caller's pledge, once the seats are final")
    @PostMapping("/games/{game}/reveal")
    Game<?, ?, ?> reveal(Player player, @PathVariable long game, @RequestBody Revealing body, Retry retry) {
        return matches.reveal(player, game, body.secret(), retry.guard(body, null));
    }

    @Operation(
            summary = "Sit down to the same match again, with the seats turned",
            description = "All who ask get the same new match.")
    @PostMapping("/games/{game}/rematch")
    GameView rematch(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) Pledging body,
            Retry retry,
            Viewer viewer) {
        return views.of(rematches.ask(player, game, body.pledge(), retry.guard(body, null)), viewer);
    }

    @Operation(
            summary = "Join whoever is waiting now, or wait",
            description = "While its `phase` is `open`, ask again with `game` at least every 15 seconds.")
    @PostMapping("/lobby/quick")
    GameView quickMatch(Player player, @RequestBody Seeking body, Retry retry, Viewer viewer) {
        return views.of(quick.ask(player, body.type(), body.game(), body.pledge(), retry.guard(body, null)), viewer);
    }
}
