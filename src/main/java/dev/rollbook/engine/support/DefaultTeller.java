package dev.rollbook.engine.support;

import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Teller;
import dev.rollbook.engine.Words;
import java.util.List;

/** The teller of a game that brings none. */
public record DefaultTeller<S extends GameState, E>(String type) implements Teller<S, E> {
    @Override
    public List<String> tell(Words words, S before, E event) {
        return List.of(DefaultWords.event(words, type, event));
    }
}
