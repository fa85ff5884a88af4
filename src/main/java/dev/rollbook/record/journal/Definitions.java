package dev.rollbook.record.journal;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Asks a definition for the commands that a client's words stand for. */
public final class Definitions {

    private Definitions() {}

    public static <C> C start(GameDefinition<?, C, ?> definition, Map<String, ?> options) {
        return RulesFailed.guard(definition.type(), () -> Given.read(options, definition.options(), definition::start));
    }

    public static <S extends GameState, C> C command(
            GameDefinition<S, C, ?> definition, S state, int seat, String move, Map<String, ?> arguments) {
        return RulesFailed.guard(definition.type(), () -> {
            Map<String, MoveReader<S, C>> readers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            readers.putAll(definition.moveReaders());
            MoveReader<S, C> reader = readers.get(Characters.strip(move));
            if (reader == null) {
                throw new Rejection("game.no-such-move", Characters.excerpt(move), String.join(", ", readers.keySet()));
            }
            return Given.read(arguments, given -> reader.read(state, seat, given));
        });
    }

    /** None once the game is over, and none for a spectator. */
    public static <S extends GameState> List<Move> moves(GameDefinition<S, ?, ?> definition, S state, int seat) {
        return state.isOver() || seat == 0
                ? List.of()
                : RulesFailed.guard(definition.type(), () -> definition.moves(state, seat));
    }

    /** What a seat may see of one of the game's events. */
    public static <S extends GameState, E> Optional<E> seen(
            GameDefinition<S, ?, E> definition, S now, E event, int seat) {
        return now.isOver()
                ? Optional.of(event)
                : RulesFailed.guard(definition.type(), () -> definition.seen(now, event, seat));
    }
}
