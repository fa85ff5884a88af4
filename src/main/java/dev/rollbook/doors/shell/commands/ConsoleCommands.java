package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.h2console.H2Console;
import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Servers;
import java.util.List;
import java.util.Map;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class ConsoleCommands implements CommandGroup, AutoCloseable {

    private final H2Console h2Console;
    private final Console console;
    private final Servers servers;
    private volatile boolean ended;

    ConsoleCommands(H2Console h2Console, Console console, Servers servers) {
        this.h2Console = h2Console;
        this.console = console;
        this.servers = servers;
    }

    @Command(name = "h2-console", group = "look", help = "h2-console")
    public void open() {
        String link = h2Console.open(this, () -> !ended, console.language()).toString();
        servers.keepRunning();
        console.result(Map.of("url", link), List.of(link));
        console.notice("console.opened");
    }

    /** A link ends with the terminal that asked for it. */
    @Override
    public void close() {
        ended = true;
    }
}
