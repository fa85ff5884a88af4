package dev.rollbook.doors.web.pages;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's option as a field of a form. {@code choices} pairs each value with its label. */
public record OptionField(
        String name,
        String label,
        String input,
        @Nullable String value,
        boolean required,
        List<Map.Entry<String, String>> choices) {

    public static List<OptionField> of(GameDefinition<?, ?, ?> game, Language language) {
        return game.options().stream()
                .map(option -> new OptionField(
                        option.name(),
                        language.caption(game.type(), "option", option.name()),
                        inputFor(option.kind()),
                        option.value(),
                        option.required(),
                        option.choices().stream()
                                .map(choice -> Map.entry(choice, language.caption(game.type(), "choice", choice)))
                                .toList()))
                .toList();
    }

    private static String inputFor(GameOption.Kind kind) {
        return switch (kind) {
            case TEXT -> "text";
            case NUMBER -> "numeric";
            case FLAG -> "checkbox";
            case CHOICE -> "select";
            case TIME -> "datetime-local";
        };
    }
}
