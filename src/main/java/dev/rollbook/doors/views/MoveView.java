package dev.rollbook.doors.views;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Field;
import dev.rollbook.engine.Move;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A move that is open. It can be sent back as it is, with a value for each of its fields among its arguments.
 *
 * @param givesUp whether it ends the game against the mover
 * @param fields left out if it has none
 */
public record MoveView(
        String move,
        Map<String, Object> arguments,
        String label,
        boolean givesUp,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<FieldView> fields) {
    /**
     * A value that the player fills in.
     *
     * @param kind text, number, one-of or some-of
     * @param least the lowest number, the fewest characters or the fewest choices
     */
    public record FieldView(String name, String label, String kind, int least, int most, List<ChoiceView> choices) {}

    public record ChoiceView(String value, String label) {}

    static MoveView of(String type, Move move, String label, Language language) {
        List<FieldView> fields =
                move.fields().stream().map(field -> of(type, field, language)).toList();
        return new MoveView(move.name(), move.arguments(), label, move.givesUp(), fields.isEmpty() ? null : fields);
    }

    /** A text's samples stay on the server: they may be a whole dictionary, or hold the answer. */
    private static FieldView of(String type, Field field, Language language) {
        List<String> choices = field.kind() == Field.Kind.TEXT ? List.of() : field.values();
        return new FieldView(
                field.name(),
                language.caption(type, "field", field.name()),
                field.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                field.least(),
                field.most(),
                choices.stream()
                        .map(choice -> new ChoiceView(choice, language.word(type + ".choice", choice)))
                        .toList());
    }
}
