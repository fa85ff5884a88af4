package dev.rollbook.doors.text;

import dev.rollbook.engine.GameState;
import dev.rollbook.record.journal.Game;
import java.util.ArrayList;
import java.util.List;

/** Cuts a game into its rounds or turns. */
public final class Steps {

    /** An event, and the state that it led to. */
    public record Moment<S, E>(int version, E event, S after) {}

    /**
     * Step 0, or the step at which a fork begins, holds the events that set the game up.
     *
     * @param complete false for events at the end that have not led to another step, such as the opening of a battle
     */
    public record Step<S extends GameState, E>(List<Moment<S, E>> moments, boolean complete) {

        public S state() {
            return moments.get(moments.size() - 1).after();
        }

        public int number() {
            return state().step();
        }

        public int version() {
            return moments.get(moments.size() - 1).version();
        }
    }

    private Steps() {}

    /** Each complete step ends just where a fork from it begins. */
    public static <S extends GameState, E> List<Step<S, E>> of(Game<S, ?, E> game) {
        List<Step<S, E>> steps = new ArrayList<>();
        List<Moment<S, E>> open = new ArrayList<>();
        S state = game.rules().initialState();
        for (int version = 1; version <= game.version(); version++) {
            E event = game.events().get(version - 1);
            if (!open.isEmpty() && game.rules().opensStep(event) && isNew(state, steps)) {
                steps.add(new Step<>(open, true));
                open = new ArrayList<>();
            }
            state = game.rules().evolve(state, event);
            open.add(new Moment<>(version, event, state));
        }
        steps.add(new Step<>(open, isNew(state, steps)));
        return steps;
    }

    private static boolean isNew(GameState state, List<? extends Step<?, ?>> steps) {
        return steps.isEmpty() || state.step() > steps.get(steps.size() - 1).number();
    }
}
