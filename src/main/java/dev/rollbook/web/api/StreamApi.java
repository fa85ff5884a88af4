package dev.rollbook.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.access.Tokens;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Game;
import dev.rollbook.projections.GameProgress;
import dev.rollbook.views.EventView;
import dev.rollbook.views.Json;
import dev.rollbook.web.Shutdown;
import dev.rollbook.web.http.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A game's events as they are stored. It asks the database, so it sees play in the shell and on other nodes too. */
@Tag(name = "Games")
@RestController
class StreamApi {
    private static final Duration POLL = Duration.ofMillis(250);
    private static final int POLLS_PER_HEARTBEAT = 8;

    private final VisibleGames games;
    private final GameProgress progress;
    private final Tokens tokens;
    private final Shutdown shutdown;
    private final StreamPlaces places = new StreamPlaces();

    StreamApi(VisibleGames games, GameProgress progress, Tokens tokens, Shutdown shutdown) {
        this.games = games;
        this.progress = progress;
        this.tokens = tokens;
        this.shutdown = shutdown;
    }

    @Operation(
            summary = "The game's events as server-sent events",
            description =
                    "Each `id` is a version. The stream starts after `Last-Event-ID`, else after `after`, and closes with an event named `end` when the game is over. 204 means that nothing is left to send.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE))
    @GetMapping("/api/v1/games/{game}/stream")
    void stream(
            Caller caller,
            @PathVariable long game,
            @RequestHeader("Last-Event-ID") @Nullable Integer lastEventId,
            @RequestParam(defaultValue = "0") int after,
            HttpServletResponse response)
            throws IOException {
        int seen = requireNonNullElse(lastEventId, after);
        Game<?, ?, ?> current = games.open(caller, game);
        if (seen < 0 || seen > current.version()) {
            throw new Rejection("request.parameter", lastEventId == null ? "after" : "Last-Event-ID", seen);
        }
        if (current.state().isOver() && seen == current.version()) {
            response.setStatus(HttpStatus.NO_CONTENT.value());
            return;
        }
        long holder = caller.tokens().get(0).id();
        places.take(holder);
        try {
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            response.setHeader("X-Accel-Buffering", "no");
            follow(caller, current, seen, response.getOutputStream());
        } finally {
            places.release(holder);
        }
    }

    private void follow(Caller caller, Game<?, ?, ?> first, int seen, OutputStream out) throws IOException {
        Game<?, ?, ?> game = first;
        send(out, "retry: 1000\n\n" + frames(game, seen));
        while (!game.state().isOver() && awaitMove(caller, game, out)) {
            int sent = game.version();
            game = games.open(caller, game.number());
            send(out, frames(game, sent));
        }
    }

    /** False if the server is stopping or a token was revoked. The heartbeat finds out that a client has gone. */
    private boolean awaitMove(Caller caller, Game<?, ?, ?> game, OutputStream out) throws IOException {
        for (int poll = 1; shutdown.pause(POLL); poll++) {
            boolean moved = progress.hasEventsAfter(game.number(), game.version());
            if (moved || poll % POLLS_PER_HEARTBEAT == 0) {
                boolean allowed = caller.tokens().stream().allMatch(tokens::stillWorks);
                if (moved || !allowed) {
                    return allowed;
                }
                send(out, ":\n\n");
            }
        }
        return false;
    }

    private static String frames(Game<?, ?, ?> game, int after) {
        String events = EventView.after(after, game.stored()).stream()
                .map(event -> "id: " + event.version() + "\ndata: " + Json.MAPPER.writeValueAsString(event) + "\n\n")
                .collect(joining());
        return game.state().isOver() ? events + "event: end\ndata: {}\n\n" : events;
    }

    private static void send(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }
}
