package dev.rollbook.doors.web.admin;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.h2console.H2Console;
import dev.rollbook.doors.text.Explanations;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.views.ReportView;
import dev.rollbook.doors.web.Shutdown;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Download;
import dev.rollbook.doors.web.http.Problems;
import dev.rollbook.engine.Failure;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import dev.rollbook.play.commands.Meter;
import dev.rollbook.proof.audit.Rebuilder;
import dev.rollbook.proof.audit.Report;
import dev.rollbook.proof.audit.Verifier;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Work on the whole store. Each action is in the admin record. */
@Tag(name = "Admin")
@RestController
@RequestMapping("/api/v1/admin")
class MaintenanceApi {
    private static final String PROGRESS =
            "Lines of `{done, total}`, then one with `report` or, after a failure, `problem`.";

    record ConsoleLink(URI url) {}

    private final Verifier verifier;
    private final Rebuilder rebuilder;
    private final AdminLog log;
    private final Explanations explanations;
    private final Problems problems;
    private final Shutdown shutdown;
    private final H2Console console;

    /** One sweep already uses every core. */
    private final Lock sweeping = new ReentrantLock();

    MaintenanceApi(
            Verifier verifier,
            Rebuilder rebuilder,
            AdminLog log,
            Explanations explanations,
            Problems problems,
            Shutdown shutdown,
            H2Console console) {
        this.verifier = verifier;
        this.rebuilder = rebuilder;
        this.log = log;
        this.explanations = explanations;
        this.problems = problems;
        this.shutdown = shutdown;
        this.console = console;
    }

    @Operation(summary = "Audit every game", description = PROGRESS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Download.JSON_LINES))
    @PostMapping("/verify")
    void verifyAll(Language language, HttpServletRequest request, HttpServletResponse response) {
        sweep("verify", verifier::verifyAll, language, request, response);
    }

    @Operation(summary = "Make every projection again from the events", description = PROGRESS)
    @ApiResponse(responseCode = "200", description = "OK", content = @Content(mediaType = Download.JSON_LINES))
    @PostMapping("/rebuild")
    void rebuild(Language language, HttpServletRequest request, HttpServletResponse response) {
        sweep("rebuild", rebuilder::rebuild, language, request, response);
    }

    @Operation(
            summary = "Start the read-only H2 console",
            description = "Its link works only on the server's own machine, and only while this token does.")
    @PostMapping("/h2-console")
    ConsoleLink openConsole(Actor actor, Language language, HttpServletRequest request) {
        URI link = console.open(requireNonNull(Caller.of(request).operatorToken()), language);
        log.record(actor, "h2-console", "", AdminLog.DONE);
        return new ConsoleLink(link);
    }

    private void sweep(
            String action,
            Function<Meter, Report> work,
            Language language,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (!sweeping.tryLock()) {
            throw new Rejection("admin.busy");
        }
        Object outcome;
        ProgressStream progress = new ProgressStream(response);
        try {
            Actor actor = Caller.of(request).asOperator();
            Report report =
                    log.perform(actor, action, "", () -> work.apply(shutdown.cancelling(progress)), Report::outcome);
            outcome = Map.of("report", ReportView.of(report, explanations, language));
        } catch (Failure e) {
            if (!response.isCommitted()) {
                throw e;
            }
            outcome = Map.of("problem", problems.describe(e, request));
        } finally {
            sweeping.unlock();
        }
        progress.write(outcome);
    }
}
