package dev.rollbook.doors.web.admin;

import static java.util.Objects.requireNonNull;

import dev.rollbook.doors.h2console.H2Console;
import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.members.Actor;
import dev.rollbook.members.AdminLog;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
class ConsoleApi {
    record ConsoleLink(URI url) {}

    private final H2Console console;
    private final AdminLog log;

    ConsoleApi(H2Console console, AdminLog log) {
        this.console = console;
        this.log = log;
    }

    @Operation(
            summary = "Start the read-only H2 console",
            description = "Its link works only on the server's own machine, and only while this token does.")
    @PostMapping("/api/v1/admin/h2-console")
    ConsoleLink openConsole(Actor actor, Language language, HttpServletRequest request) {
        URI link = console.open(requireNonNull(Caller.of(request).operatorToken()), language);
        log.record(actor, "h2-console", "", AdminLog.DONE);
        return new ConsoleLink(link);
    }
}
