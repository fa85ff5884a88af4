import dev.rollbook.engine.*;
import java.util.*;
import java.util.stream.IntStream;

/** Find a number from 1 to 10 in three guesses. */
public final class Guess extends SimpleGame<Guess.State, Guess.Command, Guess.Event> {

    public sealed interface Command {}

    record Start() implements Command {}

    record Try(int number) implements Command {}

    public sealed interface Event {}

    record Started() implements Event {}

    record Guessed(int number, String answer) implements Event {}

    public record State(int step, boolean found) implements GameState {
        public Status status() {
            return found ? Status.CLEARED : step == 3 ? Status.DEFEATED : Status.PLAYING;
        }
    }

    public Guess() {
        super("guess", Command.class, Event.class, new State(0, false));
    }

    public Command start(Given options) {
        return new Start();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (!(command instanceof Try guess)) {
            return List.of(new Started());
        }
        int secret = 1 + dice.roll("secret", 10); // The same label gives the same roll, so it needs no storing.
        String answer = guess.number() < secret ? "too low" : guess.number() > secret ? "too high" : "right";
        return List.of(new Guessed(guess.number(), answer));
    }

    public State evolve(State state, Event event) {
        return event instanceof Guessed g ? new State(state.step() + 1, "right".equals(g.answer())) : state;
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("guess", (state, seat, given) -> new Try(given.number("number", 1, 10)));
    }

    public List<Move> moves(State state, int seat) {
        return IntStream.rangeClosed(1, 10)
                .mapToObj(n -> Move.of("guess").with("number", n))
                .toList();
    }

    public List<Score> scores(State state) {
        return state.isOver() ? List.of(Score.of(1, state.found(), 0)) : List.of();
    }
}
