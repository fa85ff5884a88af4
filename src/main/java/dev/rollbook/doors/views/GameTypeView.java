package dev.rollbook.doors.views;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.Seats;
import dev.rollbook.play.types.GameTypes;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A game that can be started. */
public record GameTypeView(
        String type,
        String name,
        int rulesVersion,
        Seats seats,
        List<OptionView> options,
        List<String> moves,
        boolean standings,
        boolean plugIn) {

    /** {@code value} is what it is if left out, or for a required option an example. */
    public record OptionView(
            String name,
            String label,
            String kind,
            @Nullable String value,
            boolean required,
            List<String> choices) {}

    public static List<GameTypeView> all(GameTypes types, Language language) {
        return types.all().stream()
                .map(definition -> of(definition, types, language))
                .toList();
    }

    public static GameTypeView of(GameDefinition<?, ?, ?> definition, GameTypes types, Language language) {
        String type = definition.type();
        return new GameTypeView(
                type,
                language.word("type", type),
                definition.rules().version(),
                definition.seats(),
                definition.options().stream()
                        .map(option -> of(type, option, language))
                        .toList(),
                definition.moveNames(),
                definition.ranking().isPresent(),
                types.plugIns().containsKey(type));
    }

    private static OptionView of(String type, GameOption option, Language language) {
        return new OptionView(
                option.name(),
                language.caption(type, "option", option.name()),
                option.kind().name().toLowerCase(Locale.ROOT),
                option.value(),
                option.required(),
                option.choices());
    }
}
