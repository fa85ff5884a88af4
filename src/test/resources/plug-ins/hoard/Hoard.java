import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Field;
import dev.rollbook.engine.GameOption;
import dev.rollbook.engine.GameState;
import dev.rollbook.engine.Given;
import dev.rollbook.engine.Leaving;
import dev.rollbook.engine.Move;
import dev.rollbook.engine.MoveReader;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Seats;
import dev.rollbook.engine.Secret;
import dev.rollbook.engine.SimpleGame;
import dev.rollbook.engine.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seats take coins in turn, and the most coins win. Each holds a secret that plays no part, and that the game's view,
 * words, headline, moves and refusals all name without a thought for who is reading.
 */
public final class Hoard extends SimpleGame<Hoard.State, Hoard.Command, Hoard.Event> {
    private static final List<String> LEAVING = List.of("end-match", "drop-out", "pass", "bot-plays-on");
    private static final List<String> COLOURS = List.of("red", "green", "blue");

    public sealed interface Command {}

    record Deal(String leaving, int turns) implements Command {}

    record Take(int seat, int coins) implements Command {}

    record Fold(int seat) implements Command {}

    record Say(int seat, String word, String colour, List<String> flags) implements Command {}

    public sealed interface Event {}

    record Dealt(String leaving, int turns, List<Secret<String>> hands) implements Event {}

    record Took(int seat, int coins) implements Event {}

    record Folded(int seat) implements Event {}

    record Said(int seat, String word, String colour, List<String> flags) implements Event {}

    /** A seat that has folded has -1 coins. */
    public record State(String leaving, int turns, int step, int next, List<Integer> coins, List<Secret<String>> hands)
            implements GameState {
        public Status status() {
            boolean ended = step == turns || coins.stream().filter(own -> own >= 0).count() < 2;
            return !hands.isEmpty() && ended ? Status.FINISHED : Status.PLAYING;
        }

        State after(int seat, int own) {
            List<Integer> now = new ArrayList<>(coins);
            now.set(seat - 1, own);
            int then = next;
            while (seat == next && (then == seat || now.get(then - 1) < 0)) {
                then = then % now.size() + 1;
            }
            return new State(leaving, turns, step + 1, then, now, hands);
        }
    }

    public Hoard() {
        super("hoard", Command.class, Event.class, null);
    }

    public State initialState() {
        return initialState(2);
    }

    public State initialState(int seats) {
        return new State("", 0, 0, 1, Collections.nCopies(seats, 0), List.of());
    }

    public Seats seats() {
        return new Seats(2, 4);
    }

    public List<GameOption> options() {
        return List.of(GameOption.optional("leaving", GameOption.Kind.TEXT), GameOption.number("turns", 12));
    }

    public Command start(Given options) {
        return new Deal(options.has("leaving") ? options.choice("leaving", LEAVING) : "drop-out", options.number("turns", 1, 99));
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (command instanceof Deal deal) {
            return List.of(new Dealt(deal.leaving(), deal.turns(), IntStream.rangeClosed(1, state.coins().size())
                    .mapToObj(seat -> Secret.of("hand" + seat + "x" + dice.roll("hand/" + seat, 1_000_000), seat))
                    .toList()));
        }
        if (command instanceof Say say) {
            if (say.word().equals("peek")) {
                throw new Rejection("hoard.peek", state.hands().stream().map(hand -> hand.orElse("?")).toList());
            }
            return List.of(new Said(say.seat(), say.word(), say.colour(), say.flags()));
        }
        return List.of(command instanceof Take take ? new Took(take.seat(), take.coins()) : new Folded(((Fold) command).seat()));
    }

    public State evolve(State state, Event event) {
        if (event instanceof Dealt dealt) {
            return new State(dealt.leaving(), dealt.turns(), 0, 1, state.coins(), dealt.hands());
        }
        if (event instanceof Took took) {
            return state.after(took.seat(), state.coins().get(took.seat() - 1) + took.coins());
        }
        return event instanceof Said said
                ? state.after(said.seat(), state.coins().get(said.seat() - 1))
                : state.after(((Folded) event).seat(), -1);
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of(
                "take", (state, seat, given) -> new Take(seat, given.number("coins", 0, 9)),
                "fold", (state, seat, given) -> new Fold(seat),
                "say", (state, seat, given) ->
                        new Say(seat, given.text("word"), given.choice("colour", COLOURS), given.choices("flags", COLOURS)));
    }

    public List<Move> moves(State state, int seat) {
        List<String> samples = state.hands().stream().map(hand -> hand.isHidden() ? "unseen" : "sample").toList();
        return seat != state.next() ? List.of() : List.of(
                Move.of("take").asking(Field.number("coins", 0, 9)),
                Move.of("say").asking(
                        Field.text("word", 2, 8, samples), Field.oneOf("colour", COLOURS), Field.someOf("flags", 1, 2, COLOURS)),
                Move.of("fold").givingUp());
    }

    public boolean isOut(State state, int seat) {
        return state.coins().get(seat - 1) < 0;
    }

    public Leaving<Command> onResign(State state, int seat) {
        return switch (state.leaving()) {
            case "drop-out" -> Leaving.dropOut(new Fold(seat));
            case "pass" -> Leaving.pass(new Take(seat, 0));
            case "bot-plays-on" -> Leaving.botPlaysOn();
            default -> Leaving.endMatch();
        };
    }

    public List<List<Integer>> places(State state) {
        return state.coins().stream().distinct().sorted(Comparator.reverseOrder())
                .map(coins -> IntStream.rangeClosed(1, state.coins().size())
                        .filter(seat -> state.coins().get(seat - 1).equals(coins)).boxed().toList())
                .toList();
    }

    public String headline(State state) {
        return state.hands().stream().map(hand -> hand.orElse("?")).collect(Collectors.joining(" "));
    }
}
