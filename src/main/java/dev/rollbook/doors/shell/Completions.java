package dev.rollbook.doors.shell;

import dev.rollbook.doors.shell.Commands.Declaration;
import dev.rollbook.engine.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;

/** Completes word by word: a command's name, its options, and the values that suit them. */
@PerTerminal
final class Completions {

    private final Commands commands;
    private final Suggestions suggestions;

    Completions(Commands commands, Suggestions suggestions) {
        this.commands = commands;
        this.suggestions = suggestions;
    }

    List<Candidate> after(List<String> before, String word) {
        if (!before.isEmpty() && before.get(0).equals("help")) {
            return nextInName(before.subList(1, before.size()));
        }
        List<Candidate> candidates = new ArrayList<>(nextInName(before));
        commands.named(String.join(" ", before.subList(0, Math.min(2, before.size()))))
                .or(() -> before.stream().findFirst().flatMap(commands::named))
                .ifPresent(command -> candidates.addAll(within(command, before, word)));
        return candidates;
    }

    private List<Candidate> nextInName(List<String> before) {
        return commands.names().stream()
                .map(name -> List.of(name.split(" ", -1)))
                .filter(name -> name.size() > before.size()
                        && name.subList(0, before.size()).equals(before))
                .map(name -> name.get(before.size()))
                .distinct()
                .map(Candidate::new)
                .toList();
    }

    private List<Candidate> within(Declaration command, List<String> before, String word) {
        String previous = before.get(before.size() - 1);
        boolean wantsValue = command.options().stream()
                .anyMatch(option -> previous.equals("--" + option) && !command.isFlag(option));
        if (wantsValue) {
            return suggestions.forOption(command.name(), previous.substring(2));
        }
        List<String> given =
                before.subList(Math.min(before.size(), command.name().split(" ", -1).length), before.size());
        List<Candidate> values = word.startsWith("-") ? List.of() : suggestions.forArguments(command, given);
        if (!values.isEmpty()) {
            return values;
        }
        return Lists.join(command.options(), command.formats()).stream()
                .map(option -> "--" + option)
                .filter(option -> !before.contains(option))
                .map(Candidate::new)
                .toList();
    }
}
