import dev.rollbook.engine.*;
import java.util.*;

/** Both show a coin at once. Seat 1 wins if the sides match, and seat 2 if they differ. */
public final class Pennies extends SimpleGame<Pennies.State, Pennies.Command, Pennies.Event> {

    private static final List<String> SIDES = List.of("heads", "tails");

    public sealed interface Command {}

    record Start() implements Command {}

    record Show(int seat, String side) implements Command {}

    public sealed interface Event {}

    record Started() implements Event {}

    record Shown(int seat, String side) implements Event {}

    public record State(String first, String second) implements GameState {
        public Status status() {
            return first.isEmpty() || second.isEmpty() ? Status.PLAYING : Status.FINISHED;
        }

        public int step() {
            return isOver() ? 1 : 0;
        }
    }

    public Pennies() {
        super("pennies", Command.class, Event.class, new State("", ""));
    }

    public Seats seats() {
        return Seats.exactly(2);
    }

    public Command start(Given options) {
        return new Start();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        return List.of(command instanceof Show show ? new Shown(show.seat(), show.side()) : new Started());
    }

    public State evolve(State state, Event event) {
        if (event instanceof Shown shown) {
            return shown.seat() == 1 ? new State(shown.side(), state.second()) : new State(state.first(), shown.side());
        }
        return state;
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("show", (state, seat, given) -> new Show(seat, given.choice("side", SIDES)));
    }

    public List<Move> moves(State state, int seat) {
        boolean shown = !(seat == 1 ? state.first() : state.second()).isEmpty();
        return shown
                ? List.of()
                : SIDES.stream().map(side -> Move.of("show").with("side", side)).toList();
    }

    public Object view(State state, int seat) {
        return state.isOver() ? state : new State(seat == 1 ? state.first() : "?", seat == 2 ? state.second() : "?");
    }

    public Optional<Event> seen(State now, Event event, int seat) {
        return event instanceof Shown shown && shown.seat() != seat ? Optional.empty() : Optional.of(event);
    }

    public List<Score> scores(State state) {
        boolean match = state.first().equals(state.second());
        return List.of(Score.of(1, match, 0), Score.of(2, !match, 0));
    }
}
