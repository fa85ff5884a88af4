package dev.rollbook.doors.shell.relay;

import dev.rollbook.doors.shell.CallerEnvironment;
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
import java.util.stream.Stream;

/** What a terminal tells its host about itself. */
record Hello(
        boolean terminal,
        boolean piped,
        CallerEnvironment whereabouts,
        List<String> choices,
        List<String> arguments,
        Map<String, String> environment) {

    /** With Rollbook's own, these are all the variables that leave the terminal's process. */
    private static final Set<String> VARIABLES = Set.of("TERM", "NO_COLOR", "LANG", "LC_ALL", "LC_MESSAGES");

    static Hello of(TerminalBeans desk, CallerEnvironment whereabouts) {
        Surroundings surroundings = desk.surroundings();
        Map<String, String> environment = new HashMap<>(surroundings.environment());
        environment.keySet().removeIf(name -> !name.startsWith("ROLLBOOK_") && !VARIABLES.contains(name));
        return new Hello(
                surroundings.terminal(),
                surroundings.piped(),
                whereabouts,
                desk.choices(),
                surroundings.arguments(),
                environment);
    }

    static Hello read(Message message) {
        Parts parts = new Parts(message.from(1));
        boolean terminal = parts.flag();
        boolean piped = parts.flag();
        CallerEnvironment whereabouts = new CallerEnvironment(parts.text(), parts.text(), parts.text(), parts.text());
        List<String> choices = parts.list();
        List<String> arguments = parts.list();
        Map<String, String> environment = new HashMap<>();
        while (parts.hasMore()) {
            environment.put(parts.text(), parts.text());
        }
        return new Hello(terminal, piped, whereabouts, choices, arguments, environment);
    }

    Message message() {
        List<String> parts =
                new ArrayList<>(List.of(Message.PROTOCOL, String.valueOf(terminal), String.valueOf(piped)));
        parts.addAll(List.of(whereabouts.directory(), whereabouts.home(), whereabouts.zone(), whereabouts.display()));
        for (List<String> list : List.of(choices, arguments)) {
            parts.add(String.valueOf(list.size()));
            parts.addAll(list);
        }
        environment.forEach((name, value) -> parts.addAll(List.of(name, value)));
        return new Message(Kind.HELLO, parts);
    }

    /** Its input is empty: a command reads through the keyboard, a line at a time, and the rest stays with the terminal. */
    Surroundings surroundings(PrintWriter out, PrintWriter err) {
        return new Surroundings(
                arguments, environment, new BufferedReader(Reader.nullReader()), out, err, terminal, piped);
    }

    private static final class Parts {

        private final Iterator<String> rest;

        Parts(List<String> all) {
            rest = all.iterator();
        }

        boolean hasMore() {
            return rest.hasNext();
        }

        String text() {
            return rest.next();
        }

        boolean flag() {
            return Boolean.parseBoolean(text());
        }

        List<String> list() {
            int size = Integer.parseInt(text());
            return Stream.generate(this::text).limit(size).toList();
        }
    }
}
