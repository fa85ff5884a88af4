package dev.rollbook.doors.shell;

import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.Commands.Declaration;
import dev.rollbook.doors.shell.LineSplitter.Word;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.shell.core.command.CommandArgument;
import org.springframework.shell.core.command.CommandOption;
import org.springframework.shell.core.command.ParsedInput;

/**
 * Matches words to the longest command name, and checks the options against that command. Spring Shell's own parser
 * refuses {@code add -1,2}, ignores a mistyped option, and takes {@code race s 5} for a subcommand.
 */
@PerTerminal
final class LineParser {

    private record Match(Declaration command, List<Word> rest) {}

    private static final Pattern OPTION = Pattern.compile("--([A-Za-z][A-Za-z0-9-]*)(?:=(.*))?", Pattern.DOTALL);
    private static final Map<String, String> SHORTHANDS =
            Map.of("--help", "help", "-h", "help", "--version", "version");

    private final Commands commands;
    private final Questions questions;
    private final Guesses guesses;

    LineParser(Commands commands, Questions questions, Guesses guesses) {
        this.commands = commands;
        this.questions = questions;
        this.guesses = guesses;
    }

    /** Only a command that takes {@code name=value} has its values grouped. Any other gets them as typed. */
    List<Word> split(String line) {
        List<Word> rough = new ArrayList<>(LineSplitter.ofArguments(LineSplitter.roughly(line)));
        removeFlag(rough, "--json");
        return LineSplitter.split(
                line,
                match(rough).filter(found -> found.command().syntax().pairs()).isPresent());
    }

    ParsedInput parse(List<Word> typed) {
        List<Word> words = new ArrayList<>(typed);
        boolean json = removeFlag(words, "--json");
        if (words.isEmpty()) {
            throw new UsageError("usage.no-command");
        }
        String first = words.get(0).text();
        words.set(0, new Word(SHORTHANDS.getOrDefault(first, first), "", false));
        if (removeFlag(words, "--help")) {
            words.add(0, new Word("help", "", false));
        }
        Match match = match(words).orElseThrow(() -> guesses.unknown(name(words, 2)));
        if (json && hasFlag(words, "--csv") && match.command().formats().contains("csv")) {
            throw new UsageError("usage.formats");
        }
        return bind(match.command(), new ArrayDeque<>(match.rest()));
    }

    boolean startsWithCommand(List<Word> words) {
        return match(words).isPresent();
    }

    private Optional<Match> match(List<Word> words) {
        for (int length = Math.min(2, words.size()); length > 0; length--) {
            Optional<Declaration> command = commands.named(name(words, length));
            if (command.isPresent()) {
                return Optional.of(new Match(command.get(), words.subList(length, words.size())));
            }
        }
        return Optional.empty();
    }

    private ParsedInput bind(Declaration command, Deque<Word> rest) {
        Map<String, String> given = new HashMap<>();
        List<Word> arguments = new ArrayList<>();
        while (!rest.isEmpty()) {
            Word word = rest.pop();
            Matcher option = OPTION.matcher(word.text());
            if (isBare(word, "--")) {
                arguments.addAll(rest);
                rest.clear();
            } else if (word.quoted() || !option.matches()) {
                arguments.add(word);
            } else if (given.put(option.group(1), value(command, option.group(1), option.group(2), rest)) != null) {
                throw new UsageError("usage.repeated", option.group(1));
            }
        }
        // A file that stopped at the usual 20 rows would pass for the whole list.
        if (given.remove("csv") != null && !given.containsKey("page") && command.hasOption("limit")) {
            given.putIfAbsent("limit", String.valueOf(PrintedTable.MOST_ROWS));
        }
        return new ParsedInput(command.name(), List.of(), options(command, given), arguments(command, arguments));
    }

    private static String value(Declaration command, String option, @Nullable String attached, Deque<Word> rest) {
        List<String> flags = Lists.with(command.formats(), "help");
        List<String> known = Lists.join(command.options(), flags);
        if (!known.contains(option)) {
            throw option.equals("csv")
                    ? new UsageError("usage.csv", command.name())
                    : new UsageError("usage.option", option, command.name(), Spelling.nearest(option, known));
        }
        if (command.isFlag(option) || flags.contains(option)) {
            if (attached != null) {
                throw new UsageError("usage.flag", option);
            }
            return "true";
        }
        if (attached != null) {
            return attached;
        }
        List<Word> value = new ArrayList<>();
        while (!rest.isEmpty() && !isOption(rest.peek()) && (value.isEmpty() || command.takesName(option))) {
            value.add(rest.pop());
        }
        if (value.isEmpty()) {
            throw new UsageError("usage.value", option);
        }
        return LineSplitter.join(value);
    }

    private static boolean isOption(Word word) {
        return !word.quoted() && OPTION.matcher(word.text()).matches();
    }

    private List<CommandOption> options(Declaration command, Map<String, String> given) {
        for (String option : command.requiredOptions()) {
            given.put(option, questions.required(given.get(option), "--" + option, command.synopsis()));
        }
        return given.entrySet().stream()
                .map(option -> CommandOption.with()
                        .longName(option.getKey())
                        .value(option.getValue())
                        .build())
                .toList();
    }

    private List<CommandArgument> arguments(Declaration command, List<Word> words) {
        String[] needed = command.syntax().needs();
        while (words.size() < needed.length) {
            words.add(new Word(questions.required(null, needed[words.size()], command.synopsis()), "", true));
        }
        if (!words.isEmpty() && !command.takesText() && !command.takesWords()) {
            throw new UsageError(
                    "usage.argument", Characters.excerpt(words.get(0).text()), command.synopsis());
        }
        if (command.takesText()) {
            // Without an argument to carry the null, Spring Shell would pass an empty text, as for add "".
            CommandArgument.Builder text = CommandArgument.with().index(0);
            return List.of((words.isEmpty() ? text : text.value(LineSplitter.join(words))).build());
        }
        return IntStream.range(0, words.size())
                .mapToObj(index -> CommandArgument.with()
                        .index(index)
                        .value(words.get(index).text())
                        .build())
                .toList();
    }

    static boolean hasFlag(List<Word> words, String flag) {
        return removeFlag(new ArrayList<>(words), flag);
    }

    /** Removes a flag that suits every command, from anywhere before {@code --}. */
    private static boolean removeFlag(List<Word> words, String flag) {
        int end = (int) words.stream().takeWhile(word -> !isBare(word, "--")).count();
        return words.subList(0, end).removeIf(word -> isBare(word, flag));
    }

    private static boolean isBare(Word word, String text) {
        return !word.quoted() && word.text().equals(text);
    }

    private static String name(List<Word> words, int length) {
        return words.stream()
                .limit(length)
                .map(Word::text)
                .collect(joining(" "))
                .toLowerCase(Locale.ROOT);
    }
}
