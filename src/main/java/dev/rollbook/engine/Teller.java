package dev.rollbook.engine;

import java.util.List;
import java.util.Optional;

/** Puts a game into words. The same events give the same lines, whether they are being played or replayed. */
@FunctionalInterface
public interface Teller<S extends GameState, E> {

    /** Stands in a line for the name of whoever has this seat in a match. A text file writes <code>&#64;seat{0}</code>. */
    static String seat(int seat) {
        return "@seat" + seat;
    }

    /** The event and the state are without the {@link Secret}s that the reader may not see. */
    List<String> tell(Words words, S before, E event);

    /** Where the game stands. With no lines, the fields of the reader's view are shown. */
    default List<String> situation(Words words, S state) {
        return List.of();
    }

    /** The same, where it matters which seat is reading. */
    default List<String> situation(Words words, S state, int seat) {
        return situation(words, state);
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
