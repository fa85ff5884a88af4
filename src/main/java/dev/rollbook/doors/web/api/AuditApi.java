package dev.rollbook.doors.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.GameView;
import dev.rollbook.doors.views.GameViews;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.doors.views.Viewer;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.engine.Rejection;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.audit.Receipt;
import dev.rollbook.proof.audit.Replay;
import dev.rollbook.proof.audit.Replayer;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verifier;
import dev.rollbook.proof.receipts.Notary;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.StoredGame;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Audit")
@RestController
@RequestMapping("/api/v1")
class AuditApi {
    /** {@code game} is what the rules gave; null if not even the first command could be run. */
    record Replayed(ReportView report, @Nullable GameView game) {}

    record PublicKeys(List<String> keys) {}

    private final VisibleGames games;
    private final GameViews views;
    private final Replayer replayer;
    private final Verifier verifier;
    private final Exporter exporter;
    private final Explanations explanations;
    private final Clock clock;
    private final Notary notary;

    AuditApi(
            VisibleGames games,
            GameViews views,
            Replayer replayer,
            Verifier verifier,
            Exporter exporter,
            Explanations explanations,
            Clock clock,
            Notary notary) {
        this.clock = clock;
        this.games = games;
        this.views = views;
        this.replayer = replayer;
        this.verifier = verifier;
        this.exporter = exporter;
        this.explanations = explanations;
        this.notary = notary;
    }

    @Operation(
            summary = "Run the stored commands again from the seed",
            description =
                    "Says whether every event came out the same, and gives the state at the end or after round or turn `to`.")
    @GetMapping("/games/{game}/replay")
    Replayed replay(Caller caller, @PathVariable long game, @RequestParam @Nullable Integer to, Language language) {
        StoredGame stored = games.record(caller, game);
        Replay replay = replayer.replay(stored);
        ReportView report = view(Report.of(replay), language);
        Game<?, ?, ?> rerun = replay.game();
        if (rerun == null) {
            return new Replayed(report, null);
        }
        int version = to == null ? rerun.events().size() : rerun.versionAtStep(to);
        return new Replayed(report, views.at(version, rerun, new Viewer(caller.player(), language)));
    }

    @Operation(
            summary = "Audit the hashes, the seed, every command and the projections",
            description =
                    "With `receipt`, the game must also hold that receipt. The answer is 200 whatever the verdict.")
    @GetMapping("/games/{game}/verify")
    ReportView verify(
            Caller caller, @PathVariable long game, @RequestParam @Nullable String receipt, Language language) {
        if (receipt == null && caller.isOperator()) {
            // A deleted game has no owner to ask about it.
            return view(verifier.verify(game), language);
        }
        StoredGame stored = games.record(caller, game);
        Receipt kept = receipt == null ? null : Receipt.parse(receipt);
        Report report = verifier.verify(game);
        if (kept != null && report.passed() && !kept.isIn(stored)) {
            return view(report.plus(Report.of(kept.notFound())), language);
        }
        return view(report, language);
    }

    @Operation(summary = "The game as JSON Lines", description = "An export holds the seed, so the game must be over.")
    @GetMapping("/games/{game}/export")
    Download export(Caller caller, @PathVariable long game) {
        Game<?, ?, ?> asked = games.open(caller, game);
        if (!asked.state().isOver()) {
            throw Rejection.conflict("game.unfinished", game);
        }
        asked.stored().requireNotWithheldAt(clock.instant());
        return new Download("game-" + game + ".jsonl", (file, meter) -> exporter.export(game, file, false));
    }

    @Operation(
            summary = "A signed receipt, as a C2SP signed note",
            description = "It is of the game's latest command, or of the one whose index is `command`.")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = MediaType.TEXT_PLAIN_VALUE, schema = @Schema(type = "string")))
    @GetMapping("/games/{game}/receipt")
    ResponseEntity<byte[]> receipt(Caller caller, @PathVariable long game, @RequestParam @Nullable Integer command) {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .body(notary.sign(games.record(caller, game), command).text().getBytes(UTF_8));
    }

    @Operation(
            summary = "The public keys of signed receipts",
            description = "Each is `name+id+key`. The first signs this node's receipts now; old keys stay listed.")
    @SecurityRequirements
    @GetMapping("/keys")
    PublicKeys keys() {
        return new PublicKeys(notary.keys());
    }

    private ReportView view(Report report, Language language) {
        return ReportView.of(report, explanations, language);
    }
}
