package dev.rollbook.doors.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.proof.receipts.Notary;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Audit")
@RestController
class ReceiptApi {
    record PublicKeys(List<String> keys) {}

    private final VisibleGames games;
    private final Notary notary;

    ReceiptApi(VisibleGames games, Notary notary) {
        this.games = games;
        this.notary = notary;
    }

    @Operation(
            summary = "A signed receipt, as a C2SP signed note",
            description = "It is of the game's latest command, or of the one whose index is `command`.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string")))
    @GetMapping("/api/v1/games/{game}/receipt")
    ResponseEntity<byte[]> receipt(Caller caller, @PathVariable long game, @RequestParam @Nullable Integer command) {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .body(notary.sign(games.record(caller, game), command).text().getBytes(UTF_8));
    }

    @Operation(
            summary = "The public keys of signed receipts",
            description = "Each is `name+id+key`. The first signs this node's receipts now; old keys stay listed.")
    @SecurityRequirements
    @GetMapping("/api/v1/keys")
    PublicKeys keys() {
        return new PublicKeys(notary.keys());
    }
}
