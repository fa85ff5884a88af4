import dev.rollbook.engine.Dice;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Rules;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.SimpleGame;
import dev.rollbook.engine.Status;
import dev.rollbook.engine.Teller;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Each seat has a die under a cup, and says two numbers. The state holds the dice bare, so that each subclass can let
 * them out in one way, which its name tells.
 */
public class Cups extends SimpleGame<Cups.State, Cups.Command, Cups.Event> {

    public static class View extends Cups {}

    public static class Dealing extends Cups {}

    public static class Echo extends Cups {}

    public static class Text extends Cups {}

    public static class Headline extends Cups {}

    public static class Moves extends Cups {}

    public static class Refusal extends Cups {}

    public static class Everything extends Cups {}

    public static class Open extends Everything {
        public boolean isPlayedInTheOpen() {
            return true;
        }
    }

    public static class Leaver extends Cups {
        public Leaving<Command> onResign(State state, int seat) {
            return Leaving.dropOut(new Say(seat, 7));
        }
    }

    /** Only its first version leaks. */
    public static class Mended extends Cups {
        public int version() {
            return 2;
        }

        public List<Rules<State, Command, Event>> versions() {
            return List.of(new Headline(), this);
        }
    }

    public sealed interface Command {}

    record Start() implements Command {}

    record Say(int seat, int number) implements Command {}

    public sealed interface Event {}

    record Dealt(Secret<Integer> die) implements Event {}

    record Said(int number, int echo) implements Event {}

    public record State(int seats, int step, List<Integer> dice) implements GameState {
        public Status status() {
            return step < 2 * seats ? Status.PLAYING : Status.FINISHED;
        }
    }

    public Cups() {
        super("cups", Command.class, Event.class, new State(2, 0, List.of()));
    }

    public Seats seats() {
        return new Seats(2, 4);
    }

    public State initialState(int seats) {
        return new State(seats, 0, List.of());
    }

    public Command start(Given options) {
        return new Start();
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (command instanceof Say say) {
            if (say.number() < 1 || say.number() > 6) {
                throw new Rejection("cups.no-face", this instanceof Refusal ? state.dice() : "");
            }
            return List.of(new Said(say.number(), this instanceof Echo ? state.dice().get(say.seat() - 1) : 0));
        }
        boolean open = this instanceof Dealing || this instanceof Everything;
        return IntStream.rangeClosed(1, state.seats())
                .<Event>mapToObj(seat -> new Dealt(Secret.of(1 + dice.roll("die/" + seat, 6), open ? 0 : seat)))
                .toList();
    }

    public State evolve(State state, Event event) {
        return event instanceof Dealt dealt
                ? new State(state.seats(), 0, Lists.with(state.dice(), dealt.die().get()))
                : new State(state.seats(), state.step() + 1, state.dice());
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of("say", (state, seat, given) -> new Say(seat, given.number("number", 0, 9)));
    }

    public List<Move> moves(State state, int seat) {
        int nextDie = this instanceof Moves ? state.dice().get(seat % state.seats()) : 0;
        return IntStream.rangeClosed(1, 6)
                .filter(number -> seat == 1 + state.step() % state.seats() && number != nextDie)
                .mapToObj(number -> Move.of("say").with("number", number))
                .toList();
    }

    public Object view(State state, int seat) {
        return this instanceof View || this instanceof Everything
                ? state
                : new State(state.seats(), state.step(), state.dice().subList(Math.max(0, seat - 1), seat));
    }

    public Teller<State, Event> teller() {
        return (words, before, event) -> List.of(event + (this instanceof Text && before.step() == 2 ? " " + before.dice() : ""));
    }

    public String headline(State state) {
        return this instanceof Headline ? "top " + Collections.max(state.dice()) : "";
    }
}
