import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameDefinition;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Vocabulary;
import java.util.List;
import java.util.Map;

/** Bricks are laid up to a height. It brings nothing but its definition, while {@link Drawn} brings a view too. */
public class Tower
        implements GameDefinition<Tower.State, Tower.Command, Tower.Event>,
                Rules<Tower.State, Tower.Command, Tower.Event> {
    public static class Drawn extends Tower {
        public String type() {
            return "drawn-tower";
        }
    }

    public record State(String title, int goal, int height, int step) implements GameState {
        public Status status() {
            return step > 0 && height >= goal ? Status.FINISHED : Status.PLAYING;
        }
    }

    public sealed interface Command {}

    public record Plan(String title, int goal) implements Command {}

    public record Lay(int bricks) implements Command {}

    public sealed interface Event {}

    public record Planned(String title, int goal) implements Event {}

    public record BricksLaid(int bricks) implements Event {}

    public String type() {
        return "tower";
    }

    public List<Rules<State, Command, Event>> versions() {
        return List.of(this);
    }

    public Vocabulary<Command> commands() {
        return Vocabulary.of(Command.class);
    }

    public Vocabulary<Event> events() {
        return Vocabulary.of(Event.class);
    }

    public State initialState() {
        return new State("", 0, 0, 0);
    }

    public List<GameOption> options() {
        return List.of(GameOption.required("title", "Babel"), GameOption.number("goal", 3));
    }

    public Command start(Given options) {
        return new Plan(options.text("title"), options.number("goal", 1, 9));
    }

    public List<Move> moves(State state, int seat) {
        return List.of(Move.of("lay").with("bricks", 1), Move.of("lay").with("bricks", 2));
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("lay", (state, seat, given) -> new Lay(given.number("bricks", 1, 2)));
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        return List.of(
                command instanceof Plan plan
                        ? new Planned(plan.title(), plan.goal())
                        : new BricksLaid(((Lay) command).bricks()));
    }

    public State evolve(State state, Event event) {
        return event instanceof Planned plan
                ? new State(plan.title(), plan.goal(), 0, 0)
                : new State(
                        state.title(), state.goal(), state.height() + ((BricksLaid) event).bricks(), state.step() + 1);
    }
}
