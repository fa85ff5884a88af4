package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Retry;
import dev.rollbook.play.matches.QuickMatches;
import dev.rollbook.play.matches.Rematches;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Matches")
@RestController
@RequestMapping("/api/v1")
class OpponentApi {

    record Pledging(
            @Schema(description = "As for joining") @Nullable
            String pledge) {}

    record Seeking(
            @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
            String type,

            @Schema(description = "The match in which the caller has been waiting") @Nullable
            Long game,

            @Schema(description = "As for joining") @Nullable
            String pledge) {}

    private final Rematches rematches;
    private final QuickMatches quick;
    private final GameViews views;

    OpponentApi(Rematches rematches, QuickMatches quick, GameViews views) {
        this.rematches = rematches;
        this.quick = quick;
        this.views = views;
    }

    @Operation(
            summary = "Sit down to the same match again, with the seats turned",
            description = "All who ask get the same new match.")
    @PostMapping("/games/{game}/rematch")
    GameView rematch(
            Player player,
            @PathVariable long game,
            @RequestBody(required = false) @Nullable Pledging body,
            Retry retry,
            Language language) {
        Pledging wish = requireNonNullElse(body, new Pledging(null));
        return views.of(
                rematches.ask(player, game, wish.pledge(), retry.guard(wish, null)), new Viewer(player, language));
    }

    @Operation(
            summary = "Join whoever is waiting now, or wait",
            description = "While its `phase` is `open`, ask again with `game` at least every 15 seconds.")
    @PostMapping("/lobby/quick")
    GameView quickMatch(Player player, @RequestBody Seeking body, Retry retry, Language language) {
        return views.of(
                quick.ask(
                        player,
                        Requests.required("type", body.type()),
                        body.game(),
                        body.pledge(),
                        retry.guard(body, null)),
                new Viewer(player, language));
    }
}
