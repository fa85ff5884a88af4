package dev.rollbook.games.draw.shell;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.rollbook.doors.shell.CallerFiles;
import dev.rollbook.doors.shell.Console;
import dev.rollbook.doors.shell.PerTerminal;
import dev.rollbook.doors.shell.Questions;
import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.lists.ListChoices;
import dev.rollbook.games.draw.lists.ListPreview;
import dev.rollbook.games.draw.lists.ListReader;
import dev.rollbook.games.draw.lists.NamedEntrant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the entrants in a file, asks where it could mean two things, and says what it read. */
@PerTerminal
final class ListFiles {

    private final CallerFiles files;
    private final Console console;
    private final Questions questions;

    ListFiles(CallerFiles files, Console console, Questions questions) {
        this.files = files;
        this.console = console;
        this.questions = questions;
    }

    List<NamedEntrant> read(String file, ListChoices choices) {
        // One byte past the limit is enough for the reader to refuse it.
        return read(files.head(file, ListReader.MAX_BYTES + 1), choices);
    }

    private List<NamedEntrant> read(byte[] file, ListChoices choices) {
        ListPreview list = ListReader.read(file, choices, console.language());
        String question = list.question();
        if (question != null) {
            return read(file, choices.with(question, ask(question, list)));
        }
        if (!list.problems().isEmpty()) {
            list.problems().forEach(problem -> console.error(problem.message()));
            throw new Rejection("draw.list.nothing-added");
        }
        tell(list);
        return list.entrants().stream()
                .map(entrant -> new NamedEntrant(entrant.name(), entrant.tickets()))
                .toList();
    }

    private String ask(String question, ListPreview list) {
        Map<String, String> answers = new LinkedHashMap<>();
        if (question.equals("sheet")) {
            list.sheets().forEach(sheet -> answers.put(sheet, sheet));
        } else {
            list.columns().stream()
                    .filter(column -> !Objects.equals(column.number(), list.column()))
                    .forEach(column -> answers.put(String.valueOf(column.number()), label(column)));
        }
        if (question.equals("tickets")) {
            answers.put("none", console.text("draw.list.one-each"));
        }
        String asked = console.text("draw.list.which-" + question);
        if (!questions.atTerminal()) {
            throw new Rejection("draw.list.choose", asked, question, String.join("; ", answers.values()));
        }
        return questions.choose(asked, List.copyOf(answers.keySet()), answer -> answers.getOrDefault(answer, answer));
    }

    private void tell(ListPreview list) {
        console.notice(
                "draw.list.read",
                list.entrants().size(),
                requireNonNullElse(list.sheet(), String.valueOf(list.encoding())),
                labelOf(list, list.column())
                        + list.joined().stream()
                                .map(column -> " + " + labelOf(list, column))
                                .collect(joining()),
                labelOf(list, list.tickets()));
        if (!list.skipped().isEmpty()) {
            console.notice(
                    "draw.list.skipped",
                    list.skipped().size(),
                    Characters.excerpt(
                            list.skipped().stream().map(String::valueOf).collect(joining(", "))));
        }
    }

    private String labelOf(ListPreview list, @Nullable Integer number) {
        return number == null
                ? console.text("draw.list.one-each")
                : list.columns().stream()
                        .filter(column -> column.number() == number)
                        .findFirst()
                        .map(this::label)
                        .orElse(String.valueOf(number));
    }

    private String label(ListPreview.ListColumn column) {
        return console.text(
                "draw.list.column",
                (column.number() + " " + column.heading()).strip(),
                String.join(", ", column.samples()));
    }
}
