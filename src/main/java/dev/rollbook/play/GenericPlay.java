package dev.rollbook.play;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.journal.Game;
import dev.rollbook.journal.Header;
import dev.rollbook.journal.Player;
import dev.rollbook.journal.Seed;
import dev.rollbook.types.Definitions;
import dev.rollbook.types.GameTypes;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Plays any game from its definition alone, by the names of its options and moves. */
@Component
public final class GenericPlay {

    private final Play play;
    private final GameTypes types;

    GenericPlay(Play play, GameTypes types) {
        this.play = play;
        this.types = types;
    }

    public <S extends GameState, C, E> Game<S, C, E> start(
            Player player, GameDefinition<S, C, E> definition, Map<String, ?> options, Seed seed, Guard guard) {
        return play.start(player, definition.rules(), Definitions.start(definition, options), seed, guard);
    }

    public Game<?, ?, ?> move(Player player, long number, String move, Map<String, ?> arguments, Guard guard) {
        Header header = play.header(number);
        Play.checkOwner(player, number, header);
        return move(player, number, types.of(Game.rulesOf(header, types.rulebook())), move, arguments, guard);
    }

    private <S extends GameState, C, E> Game<S, C, E> move(
            Player player,
            long number,
            GameDefinition<S, C, E> definition,
            String move,
            Map<String, ?> arguments,
            Guard guard) {
        return play.act(
                player,
                definition.rules(),
                number,
                state -> {
                    if (state.isOver()) {
                        throw Rejection.conflict("game.over", number);
                    }
                    return Definitions.command(definition, state, 1, move, arguments);
                },
                guard);
    }
}
