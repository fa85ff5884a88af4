package dev.rollbook.text;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rules;
import java.util.List;
import java.util.Optional;

/** Tells one kind of game. The same events give the same lines, whether they are being played or replayed. */
public interface Narrator<S extends GameState, E> {

    Rules<S, ?, E> rules();

    List<String> tell(Language language, S before, E event);

    /** The rolls behind an event. */
    default List<String> rolls(Language language, S before, E event) {
        return List.of();
    }

    /** Where the game stands. */
    List<String> situation(Language language, S state);

    /** In a player's words, how a stored event differs from the one that the seed gives, if this game has such words. */
    default Optional<String> difference(Language language, S before, E stored, E replayed) {
        return Optional.empty();
    }
}
