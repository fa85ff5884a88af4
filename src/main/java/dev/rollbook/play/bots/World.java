package dev.rollbook.play.bots;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.support.Secrets;
import dev.rollbook.engine.support.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game on its bare rules, with no table and no record, so that trying a move costs little.
 *
 * @param told what has happened since the world was made or {@linkplain #fromNow() cut}
 * @param fresh how many of those the last command gave
 */
record World<S extends GameState, C, E>(
        GameDefinition<S, C, E> game, Rules<S, C, E> rules, Dice dice, S state, List<Told<S, E>> told, int fresh) {

    record Told<S, E>(S before, E event) {}

    World<S, C, E> with(Dice other) {
        return new World<>(game, rules, other, state, told, fresh);
    }

    World<S, C, E> fromNow() {
        return new World<>(game, rules, dice, state, List.of(), 0);
    }

    Sight<S, C, E> sight(int seat) {
        return Sight.of(game, state, seat);
    }

    List<Move> moves(int seat) {
        return sight(seat).moves(state);
    }

    boolean mayChoose(int seat) {
        return !moves(seat).stream().allMatch(Move::givesUp);
    }

    C command(int seat, Move move) {
        return sight(seat).command(state, move.name(), move.arguments());
    }

    List<E> decide(int seat, C command) {
        return Secrets.decide(rules, state, seat, command, dice);
    }

    World<S, C, E> after(int seat, C command) {
        List<Told<S, E>> longer = new ArrayList<>(told);
        S next = state;
        for (E event : decide(seat, command)) {
            longer.add(new Told<>(next, event));
            next = rules.evolve(next, event);
        }
        return new World<>(game, rules, dice, next, longer, longer.size() - told.size());
    }

    /** The last so many events, as the seat may now see them. */
    List<Optional<E>> seenBy(int seat, int count) {
        Sight<S, C, E> sight = sight(seat);
        return last(count).stream().map(one -> sight.event(state, one.event())).toList();
    }

    /** The states that the last command went through, without the secrets that the seat may not see. */
    List<S> statesSeenBy(int seat) {
        return Stream.concat(last(fresh).stream().map(Told::before), Stream.of(state))
                .map(one -> Secrets.hide(one, seat))
                .toList();
    }

    List<Told<S, E>> last(int count) {
        return told.subList(told.size() - count, told.size());
    }
}
