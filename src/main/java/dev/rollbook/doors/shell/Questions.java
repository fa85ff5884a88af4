package dev.rollbook.doors.shell;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Asks for a value until it is a good one. */
@PerTerminal
public final class Questions {

    private final Surroundings surroundings;
    private final Console console;
    private final Keyboard keyboard;
    private final Interruptions interruptions;

    Questions(Surroundings surroundings, Console console, Keyboard keyboard, Interruptions interruptions) {
        this.surroundings = surroundings;
        this.console = console;
        this.keyboard = keyboard;
        this.interruptions = interruptions;
    }

    /** Whether a person is there to ask for a value that was left out. */
    public boolean atTerminal() {
        return surroundings.hasPerson();
    }

    /** The value if it was given, and else the answer of the person at the terminal. */
    public String required(@Nullable String value, String name, String synopsis) {
        if (value != null) {
            return value;
        }
        if (!atTerminal()) {
            throw new UsageError("usage.synopsis", name, synopsis);
        }
        return ask(List.of(console.text("ask.value", name, synopsis)), answer -> {
            if (Characters.strip(answer).isEmpty()) {
                throw new Rejection("usage.synopsis", name, synopsis);
            }
            return Characters.strip(answer);
        });
    }

    /**
     * Asks again, with the reason, for as long as {@code meaning} rejects the answer. A person's {@code exit} leaves
     * Rollbook. So does a script's, and anyone's {@code quit}, unless it is a good answer, as a name can be.
     */
    public <T> T ask(List<String> question, Function<String, T> meaning) {
        while (true) {
            console.say(question);
            interruptions.check();
            String answer = keyboard.readLine()
                    .orElseThrow(() -> surroundings.isInteractive() ? new Cancelled() : new Rejection("input.ended"));
            String word = Characters.strip(answer).toLowerCase(Locale.ROOT);
            if (word.equals("exit") && atTerminal()) {
                throw leave();
            }
            try {
                return meaning.apply(LineSplitter.legible(answer));
            } catch (Rejection e) {
                if (word.equals("exit") || word.equals("quit")) {
                    throw leave();
                }
                console.error(console.language().text(e.reason()));
            }
        }
    }

    /** Shows a numbered menu and returns the entry chosen: by its number, by its label, or the first by Enter. */
    public <T> T choose(String heading, List<T> entries, Function<T, String> label) {
        return choose(heading, entries, label, 1);
    }

    /**
     * Shows a menu of texts and returns the number chosen.
     *
     * @param enter the number that an empty answer means, or 0 if there is none
     */
    public int menu(String headingKey, int enter, String... entryKeys) {
        List<Integer> numbers =
                IntStream.rangeClosed(1, entryKeys.length).boxed().toList();
        return choose(console.text(headingKey), numbers, number -> console.text(entryKeys[number - 1]), enter);
    }

    public static List<String> numbered(String heading, List<String> entries) {
        List<String> lines = new ArrayList<>(List.of(heading));
        entries.forEach(entry -> lines.add(lines.size() + ". " + entry));
        return lines;
    }

    private <T> T choose(String heading, List<T> entries, Function<T, String> label, int enter) {
        List<String> labels = entries.stream().map(label).toList();
        // A script is always asked: it could not know which of its answers to leave out.
        if (entries.size() == 1 && atTerminal()) {
            console.say(List.of(console.text("menu.only", labels.get(0))));
            return entries.get(0);
        }
        return ask(numbered(heading, labels), answer -> {
            String typed = Names.tidy(answer).replaceFirst("[.．]$", "");
            String digits = typed.isEmpty() ? String.valueOf(enter) : Characters.plainDigits(typed);
            // Numbers first, since a label may be a number too.
            return IntStream.concat(
                            IntStream.range(0, labels.size()).filter(at -> digits.equals(String.valueOf(at + 1))),
                            IntStream.range(0, labels.size()).filter(at -> typed.equalsIgnoreCase(labels.get(at))))
                    .mapToObj(entries::get)
                    .findFirst()
                    .orElseThrow(() -> new Rejection("menu.unknown", Characters.excerpt(typed), entries.size()));
        });
    }

    private ExitTyped leave() {
        interruptions.leave();
        return new ExitTyped();
    }
}
