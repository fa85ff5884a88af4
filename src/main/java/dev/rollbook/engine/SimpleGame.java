package dev.rollbook.engine;

import java.util.List;
import java.util.Optional;

/** A game in one class: its definition and the only version of its rules. */
public abstract class SimpleGame<S extends GameState, C, E> implements GameDefinition<S, C, E>, Rules<S, C, E> {

    private final String type;
    private final Vocabulary<C> commands;
    private final Vocabulary<E> events;
    private final S initialState;

    /** The commands and the events are each a sealed interface of records, which are stored under their own names. */
    protected SimpleGame(String type, Class<C> commands, Class<E> events, S initialState) {
        this.type = type;
        this.commands = Vocabulary.of(commands);
        this.events = Vocabulary.of(events);
        this.initialState = initialState;
    }

    @Override
    public final String type() {
        return type;
    }

    @Override
    public List<Rules<S, C, E>> versions() {
        return List.of(this);
    }

    @Override
    public Vocabulary<C> commands() {
        return commands;
    }

    @Override
    public Vocabulary<E> events() {
        return events;
    }

    @Override
    public S initialState() {
        return initialState;
    }

    /** A game that keeps scores has standings by wins. */
    @Override
    public Optional<Ranking> ranking() {
        return Optional.of(Ranking.by(Ranking.Order.WINS));
    }
}
