package dev.rollbook.engine.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Field;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.SimpleGame;
import dev.rollbook.engine.Status;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefaultBotTest {

    /** The seat that takes the last stone wins, so the right move leaves a multiple of four. */
    static class Stones extends SimpleGame<Stones.State, Stones.Command, Stones.Event> {
        sealed interface Command {}

        record Take(int stones) implements Command {}

        sealed interface Event {}

        record Took(int stones) implements Event {}

        record State(Secret<Integer> heap, int step) implements GameState {
            @Override
            public Status status() {
                return heap.orElse(1) == 0 ? Status.FINISHED : Status.PLAYING;
            }
        }

        Stones() {
            super("stones", Command.class, Event.class, new State(Secret.of(10).opened(), 0));
        }

        @Override
        public Command start(Given options) {
            return new Take(0);
        }

        @Override
        public List<Event> decide(State state, Command command, Dice dice) {
            return List.of(new Took(((Take) command).stones()));
        }

        @Override
        public State evolve(State state, Event event) {
            return new State(
                    Secret.of(Math.max(0, state.heap().get() - ((Took) event).stones()))
                            .opened(),
                    state.step() + 1);
        }

        @Override
        public Map<String, MoveReader<State, Command>> moveReaders() {
            return Map.of("take", (state, seat, given) -> new Take(given.number("stones", 1, 3)));
        }

        @Override
        public List<Move> moves(State state, int seat) {
            return seat == 1 + state.step() % 2
                    ? List.of(Move.of("take").asking(Field.number("stones", 1, 3)))
                    : List.of();
        }

        @Override
        public List<Integer> winners(State state) {
            return List.of(2 - state.step() % 2);
        }
    }

    @Test
    void inTheOpenItFindsTheWinningMove() {
        assertThat(taken(new Stones(), Secret.of(9).opened(), 5)).containsOnly("1");
        assertThat(taken(new Stones(), Secret.of(11).opened(), 5)).containsOnly("3");
    }

    @Test
    void itMakesNoUseOfWhatASecretOrAViewHides() {
        Stones blind = new Stones() {
            @Override
            public Object view(State state, int seat) {
                return state.step();
            }
        };

        assertThat(taken(new Stones(), Secret.of(9, 2), 20)).containsOnly("1", "2", "3");
        assertThat(taken(blind, Secret.of(9).opened(), 20)).containsOnly("1", "2", "3");
    }

    @Test
    void aGamesOwnBotIsGivenOnlyItsSeatsSecrets() {
        Stones peeking = new Stones() {
            @Override
            public Move botMove(State state, int seat, RandomGenerator random) {
                return Move.of("take").with("stones", state.heap().orElse(1));
            }
        };

        assertThat(taken(peeking, Secret.of(3, 1), 1)).containsOnly("3");
        assertThat(taken(peeking, Secret.of(3, 2), 1)).containsOnly("1");
    }

    private static List<String> taken(Stones game, Secret<Integer> heap, int times) {
        Random random = new Random(19);
        return IntStream.range(0, times)
                .mapToObj(n -> DefaultBot.move(game, new Stones.State(heap, 0), 2, 1, random)
                        .arguments()
                        .get("stones")
                        .toString())
                .toList();
    }
}
