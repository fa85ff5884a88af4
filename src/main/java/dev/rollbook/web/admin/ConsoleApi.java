package dev.rollbook.web.admin;

import dev.rollbook.access.Actor;
import dev.rollbook.access.AdminLog;
import dev.rollbook.console.H2Console;
import dev.rollbook.text.Language;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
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
            description = "Its link works only on the server's own machine.")
    @PostMapping("/api/v1/admin/h2-console")
    ConsoleLink openConsole(Actor actor, Language language) {
        URI link = console.open(language);
        log.record(actor, "h2-console", "", AdminLog.DONE);
        return new ConsoleLink(link);
    }
}
