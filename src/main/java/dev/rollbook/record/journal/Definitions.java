package dev.rollbook.record.journal;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.support.Sight;
import java.util.List;
import java.util.Map;

/** Asks a definition for the commands that a client's words stand for. */
public final class Definitions {

    private Definitions() {}

    public static <C> C start(GameDefinition<?, C, ?> definition, Map<String, ?> options) {
        return RulesFailed.guard(definition.type(), () -> Given.read(options, definition.options(), definition::start));
    }

    public static <S extends GameState, C> C command(
            GameDefinition<S, C, ?> definition, S state, int seat, String move, Map<String, ?> arguments) {
        return RulesFailed.guard(
                definition.type(), () -> Sight.of(definition, state, seat).command(state, move, arguments));
    }

    /** None once the game is over, and none for a spectator. */
    public static <S extends GameState> List<Move> moves(GameDefinition<S, ?, ?> definition, S state, int seat) {
        return RulesFailed.guard(
                definition.type(), () -> Sight.of(definition, state, seat).moves(state));
    }
}
