package dev.rollbook.doors.web.stream;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.web.api.VisibleGames;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.record.journal.Game;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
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
    private final Audiences audiences;
    private final Streams streams;

    StreamApi(Audiences audiences, Streams streams) {
        this.audiences = audiences;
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
        String link = VisibleGames.linkOf(request);
        Game<?, ?, ?> current =
                audiences.admit(caller, link, game, lastEventId == null ? "after" : "Last-Event-ID", seen);
        if (current.state().isOver() && seen == current.version()) {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            return;
        }
        streams.open(request, response, current.stored(), seen, new Audience(caller, link));
    }
}
