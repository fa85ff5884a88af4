package dev.rollbook.doors.web.admin;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.http.Downloads;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.archive.Outcomes;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Games;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Objects;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Files that hold the seeds of unfinished games, which is why fetching one is a recorded action. */
@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin")
class ArchiveApi {
    private static final String FLAWS =
            "If games fail their audit, `Rollbook-Flaws` counts the flaws and `Rollbook-Flawed-Games` names the first 100.";

    private final Backups backups;
    private final Exporter exporter;
    private final AdminLog log;
    private final Downloads downloads;
    private final Shutdown shutdown;
    private final Clock clock;
    private final Games games;

    ArchiveApi(
            Backups backups,
            Exporter exporter,
            AdminLog log,
            Downloads downloads,
            Shutdown shutdown,
            Clock clock,
            Games games) {
        this.backups = backups;
        this.exporter = exporter;
        this.log = log;
        this.downloads = downloads;
        this.shutdown = shutdown;
        this.clock = clock;
        this.games = games;
    }

    @Operation(summary = "A backup of the whole store, for `restore`", description = FLAWS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Downloads.JSON_LINES))
    @PostMapping("/backup")
    void backUp(Actor actor, HttpServletResponse response) throws IOException {

        String name = "rollbook-backup-" + LocalDate.now(clock) + ".jsonl";
        downloads.send(
                response,
                name,
                file -> warn(
                        response,
                        log.perform(
                                actor,
                                "backup",
                                "",
                                () -> backups.backUp(file, false, shutdown.cancelling(Meter.SILENT)),
                                Outcomes::of)));
    }

    @Operation(summary = "Any game as JSON Lines, even one that is unfinished or damaged", description = FLAWS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Downloads.JSON_LINES))
    @PostMapping("/games/{game}/export")
    void exportAny(Actor actor, @PathVariable long game, HttpServletResponse response) throws IOException {
        String subject = "#" + games.record(game).number();
        downloads.send(
                response,
                "game-" + game + ".jsonl",
                file -> warn(
                        response,
                        log.perform(actor, "export", subject, () -> exporter.export(game, file, false), Outcomes::of)));
    }

    private static void warn(HttpServletResponse response, Report report) {
        if (!report.passed()) {
            response.setHeader("Rollbook-Flaws", String.valueOf(report.failed()));
            response.setHeader(
                    "Rollbook-Flawed-Games",
                    report.flaws().stream()
                            .map(Flaw::game)
                            .filter(Objects::nonNull)
                            .map(String::valueOf)
                            .collect(joining(", ")));
        }
    }
}
