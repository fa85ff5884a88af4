package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.web.WebServer;
import dev.rollbook.engine.Rejection;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one web server of this process, whichever terminal started it. */
@Component
final class RunningServer {

    private @Nullable WebServer server;

    synchronized Optional<WebServer> find() {
        return Optional.ofNullable(server).filter(WebServer::isRunning);
    }

    synchronized WebServer start(Supplier<WebServer> starter) {
        Optional<WebServer> running = find();
        if (running.isPresent()) {
            throw new Rejection("serve.running", running.get().url());
        }
        server = starter.get();
        return server;
    }
}
