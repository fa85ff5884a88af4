package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.web.WebSettings;

/** Where the pages are: at the server that is running, or else where one would be. */
@PerTerminal
public final class SiteAddress {

    private final RunningServer server;
    private final Surroundings surroundings;

    SiteAddress(RunningServer server, Surroundings surroundings) {
        this.server = server;
        this.surroundings = surroundings;
    }

    public String of(String path) {
        return server.find()
                        .map(running -> running.url().toString())
                        .or(() -> surroundings
                                .variable("ROLLBOOK_PUBLIC_URL")
                                .map(url -> url.strip().replaceFirst("/$", "")))
                        .orElse("http://" + WebSettings.LOOPBACK + ":" + WebSettings.DEFAULT_PORT)
                + path;
    }
}
