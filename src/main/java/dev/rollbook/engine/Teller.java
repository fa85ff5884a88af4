package dev.rollbook.engine;

import java.util.List;
import java.util.Optional;

/** Puts a game into words. The same events give the same lines, whether they are being played or replayed. */
@FunctionalInterface
public interface Teller<S extends GameState, E> {

    /** Stands in a line for the name of whoever has this seat in a match. */
    static String seat(int seat) {
        return "@seat" + seat;
    }

    /** The event is as the reader may see it. The state is whole, so take nothing hidden from it. */
    List<String> tell(Words words, S before, E event);

    /** Where the game stands, as a spectator may know it. With no lines, the fields of the reader's view are shown. */
    default List<String> situation(Words words, S state) {
        return List.of();
    }

    /** The rolls behind an event. */
    default List<String> rolls(Words words, S before, E event) {
        return List.of();
    }

    /** In a player's words, how a stored event differs from the one that the seed gives. */
    default Optional<String> difference(Words words, S before, E stored, E replayed) {
        return Optional.empty();
    }

    /** The words on a move's button. Without any, its name and arguments are shown. */
    default Optional<String> label(Words words, S state, Move move) {
        return Optional.empty();
    }

    /** A {@link GameDefinition#headline} for this reader. */
    default String headline(Words words, String stored) {
        return stored;
    }
}
