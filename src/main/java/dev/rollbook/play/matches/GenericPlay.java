package dev.rollbook.play.matches;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.play.commands.Guard;
import dev.rollbook.play.commands.Play;
import dev.rollbook.play.table.Hosted;
import dev.rollbook.play.types.GameTypes;
import dev.rollbook.record.journal.Definitions;
import dev.rollbook.record.journal.Game;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Origin;
import dev.rollbook.record.journal.Player;
import dev.rollbook.record.journal.Seed;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Plays any game, for one seat or several, by the names of its options and moves. */
@Component
public final class GenericPlay {

    private final Play play;
    private final Matches matches;
    private final DailyPuzzles puzzles;
    private final GameTypes types;
    private final Games games;

    GenericPlay(Play play, Matches matches, DailyPuzzles puzzles, GameTypes types, Games games) {
        this.play = play;
        this.matches = matches;
        this.puzzles = puzzles;
        this.types = types;
        this.games = games;
    }

    public <S extends GameState, C, E> Game<?, ?, ?> start(
            Player player, GameDefinition<S, C, E> definition, Map<String, ?> options, Seed seed, Guard guard) {
        Optional<Hosted<?, ?, ?>> table = types.table(definition.type());
        if (table.isPresent()) {
            return matches.open(player, table.get(), options, seed, guard);
        }
        C first = Definitions.start(definition, options);
        return definition.isDaily() && seed.origin() == Origin.PLAYED
                ? puzzles.start(player, definition.rules(), first, guard)
                : play.start(player, definition.rules(), first, seed, guard);
    }

    public Game<?, ?, ?> move(Player player, long number, String move, Map<String, ?> arguments, Guard guard) {
        GameDefinition<?, ?, ?> definition = types.of(Game.rulesOf(games.header(number), types.rulebook()));
        Optional<Hosted<?, ?, ?>> table = types.table(definition.type());
        return table.isPresent()
                ? matches.move(player, number, table.get(), move, arguments, guard)
                : move(player, number, definition, move, arguments, guard);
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
