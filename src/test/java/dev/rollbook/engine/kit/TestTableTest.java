package dev.rollbook.engine.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.SimpleGame;
import dev.rollbook.engine.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TestTableTest {

    /** Seat 1 turns over the top three of five shuffled cards. */
    static final class Cards extends SimpleGame<Cards.State, Cards.Command, Cards.Event> {
        sealed interface Command {}

        record Turn() implements Command {}

        sealed interface Event {}

        record Turned(List<String> cards) implements Event {}

        record State(Status status, int step) implements GameState {}

        Cards() {
            super("cards", Command.class, Event.class, new State(Status.PLAYING, 0));
        }

        @Override
        public Command start(Given options) {
            return new Turn();
        }

        @Override
        public List<Event> decide(State state, Command command, Dice dice) {
            return List.of(new Turned(
                    dice.shuffle("deck", List.of("a", "b", "c", "d", "e")).subList(0, 3)));
        }

        @Override
        public State evolve(State state, Event event) {
            return new State(Status.FINISHED, 1);
        }
    }

    @Test
    void aShuffleCanBeForcedAndWhatIsNotAsSaidFails() {
        var table = new TestTable<>(new Cards()).givenShuffle("deck", 4, 0, 2).whenStarted();

        table.then(new Cards.Turned(List.of("e", "a", "c"))).thenRefuses(1, Move.of("turn"), "game.over");
        assertThatThrownBy(() -> table.then(new Cards.Turned(List.of("a"))))
                .hasMessageContaining("but was: [Turned[cards=[e, a, c]]]");
        assertThatThrownBy(() -> table.thenRefuses(1, Move.of("turn"), "other")).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> table.thenState(Cards.State::step, 2)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> table.thenAwaits(1)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> new TestTable<>(new Cards()).givenRolls(5).whenStarted())
                .hasMessageContaining("gives 0 to 4");
    }

    @Test
    void aShuffleGivesEveryOrderAsOften() {
        Dice dice = new Dice("fair");

        Map<List<Integer>, Long> orders = IntStream.range(0, 24_000)
                .<List<Integer>>mapToObj(n -> dice.shuffle("deck/" + n, List.of(1, 2, 3, 4)))
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));

        // Four standard deviations.
        assertThat(orders.values()).hasSize(24).allMatch(count -> Math.abs(count - 1000) < 124);
    }
}
