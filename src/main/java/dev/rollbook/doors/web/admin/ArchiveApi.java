package dev.rollbook.doors.web.admin;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.web.http.Download;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.proof.archive.Backups;
import dev.rollbook.proof.archive.Exporter;
import dev.rollbook.proof.audit.Flaw;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.record.journal.Games;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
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
    private final Clock clock;
    private final Games games;

    ArchiveApi(Backups backups, Exporter exporter, AdminLog log, Clock clock, Games games) {
        this.backups = backups;
        this.exporter = exporter;
        this.log = log;
        this.clock = clock;
        this.games = games;
    }

    @Operation(summary = "A backup of the whole store, for `restore`", description = FLAWS)
    @PostMapping("/backup")
    Download backUp(Actor actor, HttpServletResponse response) {

        return new Download("rollbook-backup-" + LocalDate.now(clock) + ".jsonl", (file, meter) -> {
            Report report = log.perform(actor, "backup", "", () -> backups.backUp(file, false, meter), Report::outcome);
            warn(response, report);
        });
    }

    @Operation(summary = "Any game as JSON Lines, even one that is unfinished or damaged", description = FLAWS)
    @PostMapping("/games/{game}/export")
    Download exportAny(Actor actor, @PathVariable long game, HttpServletResponse response) {
        String subject = "#" + games.record(game).number();
        return new Download("game-" + game + ".jsonl", (file, meter) -> {
            Report report =
                    log.perform(actor, "export", subject, () -> exporter.export(game, file, false), Report::outcome);
            warn(response, report);
        });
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
