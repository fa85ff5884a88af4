import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Field;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Score;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.SimpleGame;
import dev.rollbook.engine.Status;
import java.util.List;
import java.util.Map;

/** A puzzle of the day: one guess at a number. */
public final class Riddle extends SimpleGame<Riddle.State, Riddle.Command, Riddle.Event> {
    public sealed interface Command {}

    record Pose() implements Command {}

    record Guess(int number) implements Command {}

    public sealed interface Event {}

    record Posed(Secret<Integer> answer) implements Event {}

    record Guessed(boolean right) implements Event {}

    public record State(Secret<Integer> answer, int step, boolean right) implements GameState {
        public Status status() {
            return step == 0 ? Status.PLAYING : Status.FINISHED;
        }
    }

    public Riddle() {
        super("riddle", Command.class, Event.class, new State(Secret.of(0), 0, false));
    }

    public boolean isDaily() {
        return true;
    }

    public Command start(Given options) {
        return new Pose();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        return List.of(command instanceof Guess guess
                ? new Guessed(guess.number() == state.answer().get())
                : new Posed(Secret.of(1_000_000_000 + dice.roll("answer", 1_000_000_000))));
    }

    public State evolve(State state, Event event) {
        return event instanceof Posed posed
                ? new State(posed.answer(), 0, false)
                : new State(state.answer(), 1, ((Guessed) event).right());
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("guess", (state, seat, given) -> new Guess(given.number("number", 0, 2_000_000_000)));
    }

    public List<Move> moves(State state, int seat) {
        return List.of(Move.of("guess").asking(Field.number("number", 0, 2_000_000_000)));
    }

    public String headline(State state) {
        return String.valueOf(state.answer().orElse(0));
    }

    public List<Score> scores(State state) {
        return state.isOver() ? List.of(Score.of(1, state.right(), 0)) : List.of();
    }
}
