package dev.rollbook.doors.web.api;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.EventView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.stream.Audience;
import dev.rollbook.doors.web.stream.Streams;
import dev.rollbook.engine.Rejection;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Player;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A game's events as they are stored, whether here, in the shell or on another node. */
@Tag(name = "Games")
@RestController
class StreamApi {
    private record Spectator(
            String receipt, @Nullable String link, @Nullable UUID player, boolean operator) {}

    /** Thousands can watch by one link, and it is looked up once for each command. */
    private final Cache<Spectator, Boolean> admitted = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();

    private final VisibleGames games;
    private final Streams streams;
    private final GameViews views;

    StreamApi(VisibleGames games, Streams streams, GameViews views) {
        this.views = views;
        this.games = games;
        this.streams = streams;
    }

    @Operation(
            summary = "The game's events as server-sent events",
            description =
                    "Each `id` is a version. The stream starts after `Last-Event-ID`, else after `after`, and closes with an event named `end` when the game is over, or `reset` when a restore has taken it back. 204 means that nothing is left to send.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE))
    @ApiResponse(
            responseCode = "204",
            description = "The game is over, and nothing is left to send",
            content = @Content)
    @GetMapping("/api/v1/games/{game}/stream")
    void stream(
            Caller caller,
            @PathVariable long game,
            @RequestHeader("Last-Event-ID") @Nullable Integer lastEventId,
            @RequestParam(defaultValue = "0") int after,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException, ServletException {
        int seen = requireNonNullElse(lastEventId, after);
        Game<?, ?, ?> current = games.open(caller, game);
        if (seen < 0 || seen > current.version()) {
            throw new Rejection("request.parameter", lastEventId == null ? "after" : "Last-Event-ID", seen);
        }
        if (current.state().isOver() && seen == current.version()) {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            return;
        }
        String link = VisibleGames.linkOf(request);
        Audience viewer = new Audience(caller.tokens(), (version, moved) -> eventsFor(caller, link, version, moved));
        streams.open(request, response, current.stored(), seen, viewer);
    }

    /** Every event that a stream sends comes from here. */
    private List<EventView> eventsFor(Caller caller, @Nullable String link, int after, Game<?, ?, ?> game) {
        Viewer viewer = new Viewer(caller.player(), Language.EN);
        if (viewer.seatIn(game) == 0) {
            Player player = caller.player();
            var spectator = new Spectator(
                    game.stored().receipt(), link, player == null ? null : player.id(), caller.isOperator());
            if (admitted.getIfPresent(spectator) == null) {
                games.check(caller, link, game.stored());
                admitted.put(spectator, true);
            }
        }
        return views.events(game, viewer, after);
    }
}
