package dev.rollbook.shell;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Names;
import dev.rollbook.engine.Rejection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks for a value until it is a good one. */
@Component
public final class Questions {

    private final Surroundings surroundings;
    private final Console console;
    private final Keyboard keyboard;

    Questions(Surroundings surroundings, Console console, Keyboard keyboard) {
        this.surroundings = surroundings;
        this.console = console;
        this.keyboard = keyboard;
    }

    /** Whether a person is there to ask for a value that was left out. */
    public boolean atTerminal() {
        return surroundings.terminal();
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

    /** Asks again, with the reason, for as long as {@code meaning} rejects the answer. */
    public <T> T ask(List<String> question, Function<String, T> meaning) {
        while (true) {
            console.say(question);
            String answer = keyboard.readLine()
                    .orElseThrow(() -> surroundings.isInteractive() ? new Cancelled() : new Rejection("input.ended"));
            try {
                return meaning.apply(Words.legible(answer));
            } catch (Rejection e) {
                console.error(console.language().text(e.reason()));
            }
        }
    }

    /**
     * Shows a numbered menu and returns the number chosen. An entry's own words count too.
     *
     * @param enter the number that an empty answer means, or 0 if there is none
     */
    public int menu(String headingKey, int enter, String... entryKeys) {
        List<String> entries = Arrays.stream(entryKeys).map(console::text).toList();
        return ask(numbered(console.text(headingKey), entries), answer -> {
            String typed = Names.tidy(answer).replaceFirst("\\.$", "");
            return IntStream.rangeClosed(1, entries.size())
                    .filter(number -> typed.isEmpty()
                            ? number == enter
                            : typed.equals(String.valueOf(number)) || typed.equalsIgnoreCase(entries.get(number - 1)))
                    .findFirst()
                    .orElseThrow(() -> new Rejection("menu.unknown", Characters.excerpt(typed), entries.size()));
        });
    }

    public static List<String> numbered(String heading, List<String> entries) {
        List<String> lines = new ArrayList<>(List.of(heading));
        entries.forEach(entry -> lines.add(lines.size() + ". " + entry));
        return lines;
    }
}
