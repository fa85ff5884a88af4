package dev.rollbook.engine.support;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The bot of any game. It plays the game's own {@link GameDefinition#botMove} if there is one. Otherwise it searches
 * where nothing is hidden, and chooses at random where something is. It is given no dice, and no other seat's secret.
 */
public final class DefaultBot {

    /** How many moves a search may try out for one that it makes. */
    public static final int WORK = 20_000;

    private DefaultBot() {}

    /** Given that the seat has a move. */
    public static <S extends GameState> Move move(
            GameDefinition<S, ?, ?> game, S state, int seats, int seat, RandomGenerator random) {
        S seen = Secrets.hide(state, seat);
        return hasOwnBot(game) || !isOpen(game, state, seats)
                ? game.botMove(seen, seat, random)
                : new Search<>(game, seats, random).best(seen, seat, WORK);
    }

    /** A game may also hide things by leaving them out of its view. */
    private static <S extends GameState> boolean isOpen(GameDefinition<S, ?, ?> game, S state, int seats) {
        return !Secrets.hidesFrom(state, 0)
                && (game.isPlayedInTheOpen()
                        || IntStream.rangeClosed(0, seats).allMatch(seat -> state.equals(game.view(state, seat))));
    }

    private static boolean hasOwnBot(GameDefinition<?, ?, ?> game) {
        return Arrays.stream(game.getClass().getMethods())
                .anyMatch(method ->
                        method.getName().equals("botMove") && method.getDeclaringClass() != GameDefinition.class);
    }
}
