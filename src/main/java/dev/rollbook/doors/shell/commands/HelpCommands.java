package dev.rollbook.doors.shell.commands;

import dev.rollbook.doors.shell.CommandGroup;
import dev.rollbook.doors.shell.Commands;
import dev.rollbook.doors.shell.Commands.Declaration;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.Guesses;
import dev.rollbook.doors.shell.PrintedTable;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.annotation.Argument;
import org.springframework.shell.core.command.annotation.Command;
import org.springframework.stereotype.Component;

@Component
public final class HelpCommands implements CommandGroup {

    record Entry(String name, String group, String usage, String description, String example) {}

    private static final List<String> GROUPS = List.of("play", "look", "keep", "serve", "members", "write", "shell");

    private final Commands commands;
    private final Guesses guesses;
    private final Console console;

    HelpCommands(Commands commands, Guesses guesses, Console console) {
        this.commands = commands;
        this.guesses = guesses;
        this.console = console;
    }

    @Command(name = "help", group = "shell", help = "help [all|<command>]")
    public void help(@Argument(index = 0) @Nullable String topic) {
        if (topic == null || topic.equalsIgnoreCase("all")) {
            List<Entry> all = commands.all().stream().map(this::entry).toList();
            console.result(all, topic == null ? firstScreen() : overview(all));
            return;
        }
        String wanted = topic.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ") + " ";
        List<Entry> found = commands.all().stream()
                .filter(command -> (command.name() + " ").startsWith(wanted) || wanted.startsWith(command.name() + " "))
                .map(this::entry)
                .toList();
        if (found.isEmpty()) {
            throw guesses.unknown(topic);
        }
        List<Entry> exact = found.stream()
                .filter(entry -> (entry.name() + " ").startsWith(wanted))
                .toList();
        List<Entry> shown = exact.isEmpty() ? found : exact;
        console.result(shown, shown.stream().flatMap(this::details).skip(1).toList());
    }

    /** A command is on it if it has a text {@code help.first.<name>}. Those with a {@code help.place.<name>} lead. */
    private List<String> firstScreen() {
        Language language = console.language();
        List<List<String>> rows = commands.names().stream()
                .filter(name -> language.has(key("first", name)))
                .sorted(Comparator.comparingInt(name -> language.has(key("place", name))
                        ? Integer.parseInt(language.text(key("place", name)))
                        : Integer.MAX_VALUE))
                .map(name -> List.of("", name, language.text(key("first", name))))
                .toList();
        return Lists.join(PrintedTable.align(rows), List.of("", console.text("help.more")));
    }

    private static String key(String kind, String command) {
        return "help." + kind + "." + command.replace(' ', '.');
    }

    private List<String> overview(List<Entry> all) {
        List<String> lines = new ArrayList<>();
        for (String group : Stream.concat(GROUPS.stream(), all.stream().map(Entry::group))
                .distinct()
                .toList()) {
            List<List<String>> rows = all.stream()
                    .filter(entry -> entry.group().equals(group))
                    .flatMap(entry -> Stream.of(
                            List.of("", entry.name(), entry.description()), List.of("", "", "> " + entry.example())))
                    .toList();
            if (!rows.isEmpty()) {
                lines.add(console.text("group." + group));
                lines.addAll(PrintedTable.align(rows));
                lines.add("");
            }
        }
        lines.add(console.text("help.footer"));
        return lines;
    }

    private Stream<String> details(Entry entry) {
        String key = "details." + entry.name().replace(' ', '.');
        Stream<String> more = console.language().has(key) ? console.text(key).lines() : Stream.empty();
        Stream<String> body = Stream.of(Stream.of(entry.description()), more, Stream.of("> " + entry.example()))
                .flatMap(lines -> lines);
        return Stream.concat(Stream.of("", entry.usage()), body.map(line -> "  " + line));
    }

    private Entry entry(Declaration command) {
        String key = command.name().replace(' ', '.');
        return new Entry(
                command.name(),
                command.command().group(),
                command.command().help(),
                console.text("help." + key),
                console.text("example." + key));
    }
}
