package dev.rollbook.doors.web.socket;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.http.Gate;
import dev.rollbook.engine.Rejection;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Games")
@RestController
class SocketApi {
    private final Sockets sockets;

    SocketApi(Sockets sockets) {
        this.sockets = sockets;
    }

    @Operation(
            summary = "A WebSocket for moves, watching, and word of the player's turn",
            description =
                    "Each message is one JSON object: `id` with `game` and `move`, `start`, `watch` or `unwatch`. A page of another origin sends `token` first.")
    @SecurityRequirements
    @ApiResponse(responseCode = "101", description = "The socket is open", content = @Content)
    @GetMapping(Gate.SOCKET)
    void socket(HttpServletRequest request, HttpServletResponse response, Language language) throws IOException {
        if (!HttpMethod.GET.matches(request.getMethod())
                || !"websocket".equalsIgnoreCase(request.getHeader(HttpHeaders.UPGRADE))) {
            throw new Rejection("request.handshake");
        }
        sockets.accept(request, response, language);
    }
}
