package dev.rollbook.doors.shell.commands;

import static java.util.Objects.requireNonNullElse;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.CurrentPlayer;
import dev.rollbook.doors.shell.Interruptions;
import dev.rollbook.doors.shell.Servers;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.web.WebServer;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.engine.Rejection;
import dev.rollbook.members.Actor;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.shell.core.command.annotation.Option;
import org.springframework.stereotype.Component;

@Component
public final class WebCommands implements CommandGroup {
    record Started(URI url, int port, @Nullable URI link) {}

    private final ConfigurableApplicationContext context;
    private final Surroundings surroundings;
    private final Tokens tokens;
    private final CurrentPlayer currentPlayer;
    private final Console console;
    private final Servers servers;
    private final Interruptions interruptions;
    private final RunningServer runningServer;

    WebCommands(
            ConfigurableApplicationContext context,
            Surroundings surroundings,
            Tokens tokens,
            CurrentPlayer currentPlayer,
            Console console,
            Servers servers,
            Interruptions interruptions,
            RunningServer runningServer) {
        this.context = context;
        this.surroundings = surroundings;
        this.tokens = tokens;
        this.currentPlayer = currentPlayer;
        this.console = console;
        this.servers = servers;
        this.interruptions = interruptions;
        this.runningServer = runningServer;
    }

    /** Asked again, from any terminal, it gives a new link to the server that is running. */
    @Command(name = "web", group = "serve", help = "web [--host H] [--port N]")
    public void web(@Option @Nullable String host, @Option @Nullable String port) {
        WebServer running = runningServer.find().orElse(null);
        if (running == null) {
            running = runningServer.start(() -> start(host, port));
            servers.keepRunning();
        } else if (host != null || !Set.of(0, running.port()).contains(port(port, 0))) {
            throw new Rejection("serve.running", running.url());
        }
        Player player = currentPlayer.get();
        announce(running, player, console.text("serve.link-player", player.name(), Tokens.LINK_LIFE.toHours()));
    }

    @Command(name = "serve", group = "serve", help = "serve [--host H] [--port N] [--no-link]")
    public void serve(
            @Option @Nullable String host,
            @Option @Nullable String port,
            @Option(longName = "no-link") boolean noLink) {
        try (WebServer server = runningServer.start(() -> start(host, port))) {
            server.exitIfBeyondRecovery();
            if (noLink) {
                console.result(new Started(server.url(), server.port(), null), "serve.up", server.url());
            } else {
                announce(server, null, console.text("serve.link", Tokens.LINK_LIFE.toHours()));
            }
            console.notice("server.running");
            interruptions.awaitStop();
        }
    }

    private WebServer start(@Nullable String host, @Nullable String port) {
        WebSettings settings = WebSettings.from(
                surroundings.environment(),
                requireNonNullElse(host, WebSettings.LOOPBACK),
                port(port, WebSettings.DEFAULT_PORT),
                console.language());
        WebServer server = WebServer.start(context, settings);
        if (!settings.address().isLoopbackAddress() && !settings.isBehindTls()) {
            console.notice("serve.no-tls");
        }
        return server;
    }

    private void announce(WebServer server, @Nullable Player player, String explanation) {
        URI link = server.signInLink(tokens.issueLink(Actor.inShell(), player), console.language());
        console.result(new Started(server.url(), server.port(), link), List.of(explanation, link.toString()));
    }

    private static int port(@Nullable String typed, int ifAbsent) {
        return Values.number("--port", typed, 0, 65_535, ifAbsent);
    }
}
