package dev.rollbook.engine;

import java.util.List;

/**
 * A game, as two pure functions over immutable values.
 *
 * <p>Stored games are replayed with the version of the rules they began under, so released rules never change. A
 * change is a new implementation with the next {@link #version()} and the same three types.
 *
 * @param <S> the state
 * @param <C> the commands
 * @param <E> the events
 */
public interface Rules<S extends GameState, C, E> {

    /** The name under which games of this kind are stored. */
    String type();

    default int version() {
        return 1;
    }

    Vocabulary<C> commands();

    Vocabulary<E> events();

    S initialState();

    /** The state before a match of so many players begins. */
    default S initialState(int seats) {
        return initialState();
    }

    /**
     * What happens when the command is given: at least one event.
     *
     * @throws Rejection if the rules do not allow it
     */
    List<E> decide(S state, C command, Dice dice);

    /**
     * The state after an event. Events carry their outcomes, so this needs neither dice nor rules.
     *
     * @throws ImpossibleEvent if the event cannot follow the state
     */
    S evolve(S state, E event);

    /** Whether the event begins something that a player set off, so that a game can be cut just before it. */
    default boolean opensStep(E event) {
        return true;
    }

    /** The first command of a new game that goes on from the given unfinished state. */
    default C fork(S state, ForkPoint parent) {
        throw new Rejection("fork.no-steps");
    }

    default S fold(S state, List<? extends E> events) {
        S current = state;
        for (E event : events) {
            current = evolve(current, event);
        }
        return current;
    }

    /** The leading events that take a game to the end of the given round or turn. */
    default List<E> upToStep(List<E> events, int step) {
        S state = initialState();
        for (int i = 0; i < events.size(); i++) {
            if (i > 0 && state.step() >= step && opensStep(events.get(i))) {
                return events.subList(0, i);
            }
            state = evolve(state, events.get(i));
        }
        return events;
    }
}
