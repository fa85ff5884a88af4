package dev.rollbook.doors.text;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import java.util.List;
import java.util.Optional;

/** A {@link Teller} with all of {@link Language} at hand, for a game that is built with Rollbook. */
public interface Narrator<S extends GameState, E> extends Teller<S, E> {

    List<String> tell(Language language, S before, E event);

    default List<String> rolls(Language language, S before, E event) {
        return List.of();
    }

    List<String> situation(Language language, S state);

    default Optional<String> difference(Language language, S before, E stored, E replayed) {
        return Optional.empty();
    }

    @Override
    default List<String> tell(Words words, S before, E event) {
        return tell(Language.of(words), before, event);
    }

    @Override
    default List<String> rolls(Words words, S before, E event) {
        return rolls(Language.of(words), before, event);
    }

    @Override
    default List<String> situation(Words words, S state) {
        return situation(Language.of(words), state);
    }

    @Override
    default Optional<String> difference(Words words, S before, E stored, E replayed) {
        return difference(Language.of(words), before, stored, replayed);
    }
}
