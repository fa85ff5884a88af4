package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.Surroundings;
import dev.rollbook.doors.shell.TerminalBeans;
import dev.rollbook.doors.shell.relay.Message.Kind;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Stream;

/** What a terminal tells its host about itself. */
record Hello(
        boolean terminal,
        boolean piped,
        String directory,
        String zone,
        List<String> choices,
        List<String> arguments,
        Map<String, String> environment) {

    /** With Rollbook's own, these are all the variables that leave the terminal's process. */
    private static final Set<String> VARIABLES = Set.of("TERM", "NO_COLOR", "LANG", "LC_ALL", "LC_MESSAGES", "DISPLAY");

    static Hello of(TerminalBeans beans) {
        Surroundings surroundings = beans.surroundings();
        Map<String, String> environment = new HashMap<>(surroundings.environment());
        environment.keySet().removeIf(name -> !name.startsWith("ROLLBOOK_") && !VARIABLES.contains(name));
        return new Hello(
                surroundings.terminal(),
                surroundings.piped(),
                surroundings.directory(),
                surroundings.zone().getId(),
                beans.choices(),
                surroundings.arguments(),
                environment);
    }

    static Hello read(Message message) {
        Iterator<String> parts = message.from(1).iterator();
        boolean terminal = Boolean.parseBoolean(parts.next());
        boolean piped = Boolean.parseBoolean(parts.next());
        String directory = parts.next();
        String zone = parts.next();
        List<String> choices = list(parts);
        List<String> arguments = list(parts);
        Map<String, String> environment = new HashMap<>();
        while (parts.hasNext()) {
            environment.put(parts.next(), parts.next());
        }
        return new Hello(terminal, piped, directory, zone, choices, arguments, environment);
    }

    Message message() {
        List<String> parts = new ArrayList<>(
                List.of(Message.PROTOCOL, String.valueOf(terminal), String.valueOf(piped), directory, zone));
        for (List<String> list : List.of(choices, arguments)) {
            parts.add(String.valueOf(list.size()));
            parts.addAll(list);
        }
        environment.forEach((name, value) -> parts.addAll(List.of(name, value)));
        return new Message(Kind.HELLO, parts);
    }

    /** Its input is empty: a command reads through the keyboard, a line at a time, and the rest stays with the terminal. */
    Surroundings surroundings(PrintWriter out, PrintWriter err) {
        BufferedReader in = new BufferedReader(Reader.nullReader());
        return new Surroundings(
                arguments,
                environment,
                directory,
                TimeZone.getTimeZone(zone).toZoneId(),
                in,
                out,
                err,
                terminal,
                piped);
    }

    /** A list is sent as its size, and then its items. */
    private static List<String> list(Iterator<String> parts) {
        return Stream.generate(parts::next)
                .limit(Integer.parseInt(parts.next()))
                .toList();
    }
}
