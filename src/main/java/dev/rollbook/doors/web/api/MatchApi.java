package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.play.matches.Lobby;
import dev.rollbook.play.matches.Matches;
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

    record Revealing(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String secret) {}

    private final Matches matches;
    private final Lobby lobby;
    private final Answers answers;

    MatchApi(Matches matches, Lobby lobby, Answers answers) {
        this.matches = matches;
        this.lobby = lobby;
        this.answers = answers;
    }

    @Operation(summary = "Open matches that are listed, and the caller's own that go on")
    @SecurityRequirements
    @GetMapping("/lobby")
    Page<Lobby.LobbyEntry> lobby(Caller caller) {
        return new Page<>(lobby.of(caller.player()), null);
    }

    @Operation(summary = "Take the next seat of an open match")
    @PostMapping("/games/{game}/join")
    GameView join(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Joining body,
            Retry retry,
            Language language) {
        Joining wish = requireNonNullElse(body, new Joining(null, null));
        return answers.moved(
                matches.join(player, game, wish.invite(), wish.pledge(), retry.guard(wish, null)), player, language);
    }

    @Operation(summary = "Leave an open match, or as its host remove a player")
    @PostMapping("/games/{game}/leave")
    GameView leave(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Leaving body,
            Retry retry,
            Language language) {
        Leaving wish = requireNonNullElse(body, new Leaving(null));
        return answers.moved(matches.leave(player, game, wish.seat(), retry.guard(wish, null)), player, language);
    }

    @Operation(summary = "Turn down a reserved seat, which ends the match")
    @PostMapping("/games/{game}/decline")
    GameView decline(Player player, @PathVariable long game, Retry retry, Language language) {
        return answers.moved(matches.decline(player, game, retry.guard(Map.of(), null)), player, language);
    }

    @Operation(
            summary = "Make the seats final",
            description = "For the host. With too few players the match is cancelled.")
    @PostMapping("/games/{game}/close")
    GameView close(Player player, @PathVariable long game, Retry retry, Language language) {
        return answers.moved(matches.close(player, game, retry.guard(Map.of(), null)), player, language);
    }

    @Operation(summary = "Cancel a match whose seats are not yet final", description = "For the host.")
    @PostMapping("/games/{game}/cancel")
    GameView cancel(Player player, @PathVariable long game, Retry retry, Language language) {
        return answers.moved(matches.cancel(player, game, retry.guard(Map.of(), null)), player, language);
    }

    @Operation(summary = "Reveal the secret behind the caller's pledge, once the seats are final")
    @PostMapping("/games/{game}/reveal")
    GameView reveal(
            Player player, @PathVariable long game, @RequestBody Revealing body, Retry retry, Language language) {
        return answers.moved(
                matches.reveal(player, game, Requests.required("secret", body.secret()), retry.guard(body, null)),
                player,
                language);
    }
}
