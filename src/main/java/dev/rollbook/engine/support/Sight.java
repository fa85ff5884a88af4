package dev.rollbook.engine.support;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game as one seat may see it. All that a reader is shown is made through here.
 *
 * @param seat 0 for a spectator
 * @param open whether the game is over and its secrets are out
 */
public record Sight<S extends GameState, C, E>(GameDefinition<S, C, E> game, int seat, boolean open) {
    /** The sight of a game that has reached this state, and opens its secrets when it ends. */
    public static <S extends GameState, C, E> Sight<S, C, E> of(GameDefinition<S, C, E> game, S now, int seat) {
        return new Sight<>(game, seat, now.isOver());
    }

    /** An earlier state of a finished game is shown as the seat saw it then. */
    public S state(S state) {
        return show(state, state.isOver());
    }

    public Object view(S state) {
        return show(game.view(state(state), seat), state.isOver());
    }

    /** None once the game is over, and none for a spectator. */
    public List<Move> moves(S state) {
        return state.isOver() || seat == 0 ? List.of() : game.moves(state(state), seat);
    }

    /** One of the events of a game that now has this state. */
    public Optional<E> event(S now, E event) {
        return (open ? Optional.of(event) : game.seen(now, event, seat)).map(seen -> show(seen, true));
    }

    /** The words for what {@link #event} gave. */
    public List<String> tell(Words words, S before, E seen) {
        return game.teller().tell(words, show(before, true), seen);
    }

    /** The rolls behind what {@link #event} gave. */
    public List<String> rolls(Words words, S before, E seen) {
        return game.teller().rolls(words, show(before, true), seen);
    }

    public List<String> situation(Words words, S state) {
        List<String> lines = game.teller().situation(words, state(state), seat);
        return lines.isEmpty() ? DefaultWords.view(words, game.type(), view(state)) : lines;
    }

    public String label(Words words, S state, Move move) {
        return game.teller()
                .label(words, state(state), move)
                .orElseGet(() -> DefaultWords.move(words, game.type(), move));
    }

    /** A list must not fail over one game, so a headline that asks for a secret is empty. */
    public String headline(S state) {
        try {
            return game.headline(new Sight<>(game, 0, open).state(state));
        } catch (Secret.Hidden e) {
            return "";
        }
    }

    /**
     * The command that the seat's move stands for.
     *
     * @throws Rejection if the game has no such move, or the arguments make no command
     */
    public C command(S state, String move, Map<String, ?> arguments) {
        String name = Characters.strip(move);
        Map<String, MoveReader<S, C>> readers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        readers.putAll(game.moveReaders());
        MoveReader<S, C> reader = readers.get(name);
        if (reader == null) {
            throw new Rejection("game.no-such-move", Characters.excerpt(move), String.join(", ", readers.keySet()));
        }
        S seen = state(state);
        return Given.read(
                MoveFields.checked(game.moves(seen, seat), name, arguments), given -> reader.read(seen, seat, given));
    }

    private <T> T show(T value, boolean mayOpen) {
        return open && mayOpen ? Secrets.open(value) : Secrets.hide(value, seat);
    }
}
