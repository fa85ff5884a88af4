package dev.rollbook.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A game played on the rules alone, so that a test reads: given these commands, when this one, then those events. */
public final class Scenario<S extends GameState, C, E> {

    private final Rules<S, C, E> rules;
    private final Dice dice;
    private final List<E> events = new ArrayList<>();
    private S state;

    private Scenario(Rules<S, C, E> rules, String seed) {
        this.rules = rules;
        this.dice = new Dice(seed);
        this.state = rules.initialState();
    }

    public static <S extends GameState, C, E> Scenario<S, C, E> of(Rules<S, C, E> rules, String seed) {
        return new Scenario<>(rules, seed);
    }

    public Scenario<S, C, E> given(C command) {
        when(command);
        return this;
    }

    public Scenario<S, C, E> givenRepeatedly(C command, Predicate<S> until) {
        do {
            when(command);
        } while (!until.test(state));
        return this;
    }

    public List<E> when(C command) {
        List<E> decided = rules.decide(state, command, dice);
        events.addAll(decided);
        state = rules.fold(state, decided);
        return decided;
    }

    public void refuses(C command, String code) {
        assertThatThrownBy(() -> when(command))
                .isInstanceOfSatisfying(
                        Rejection.class, e -> assertThat(e.reason().code()).isEqualTo(code));
    }

    public S state() {
        return state;
    }

    public List<E> events() {
        return events;
    }

    public <T> List<T> eventsOf(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
