package dev.rollbook.play.types;

import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Teller;
import java.util.List;

/** Stands in for the definition of a game that is wired as components, and played only by commands of its own. */
public record BareDefinition<S extends GameState, C, E>(Rules<S, C, E> rules, Teller<S, E> teller)
        implements GameDefinition<S, C, E> {

    @Override
    public List<Rules<S, C, E>> versions() {
        return List.of(rules);
    }

    @Override
    public C start(Given options) {
        throw new Rejection("game.own-commands", type());
    }
}
