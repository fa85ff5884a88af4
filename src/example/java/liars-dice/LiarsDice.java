import dev.rollbook.engine.*;
import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Everyone rolls under a cup, and bids on how many dice of a face the whole table has. Ones count as any face. A bid is
 * raised or called a lie, whoever is wrong loses a die, and the last with dice wins.
 */
public final class LiarsDice extends SimpleGame<LiarsDice.State, LiarsDice.Command, LiarsDice.Event> {

    public sealed interface Command {}

    record Start(int dice) implements Command {}

    record Raise(int seat, int count, int face) implements Command {}

    record Call(int seat) implements Command {}

    record Stall(int seat) implements Command {}

    record Leave(int seat) implements Command {}

    public sealed interface Event {}

    /** The one place that says who may see a hand is where these are made. */
    record Rolled(int first, List<Cup> cups) implements Event {}

    record Bid(int seat, int count, int face) implements Event {}

    record Called(int seat, Bid bid, List<List<Integer>> hands, int found, int loser) implements Event {}

    record Stalled(int seat) implements Event {}

    record Left(int seat) implements Event {}

    record Cup(int size, Secret<List<Integer>> dice) {}

    /** {@code bids} are this round's. {@code shown} holds the call that ended the round before, if one did. */
    public record State(int step, int round, int turn, List<Cup> cups, List<Bid> bids, List<Called> shown)
            implements GameState {

        public Status status() {
            return round > 0 && seatsIn().size() < 2 ? Status.FINISHED : Status.PLAYING;
        }

        Cup cup(int seat) {
            return cups.get(seat - 1);
        }

        List<Integer> seatsIn() {
            return IntStream.rangeClosed(1, cups.size())
                    .filter(seat -> cup(seat).size() > 0)
                    .boxed()
                    .toList();
        }

        /** This seat if it has dice, or else the next that has. */
        int from(int seat) {
            return seatsIn().stream()
                    .filter(next -> next >= seat)
                    .findFirst()
                    .orElse(seatsIn().get(0));
        }

        int total() {
            return cups.stream().mapToInt(Cup::size).sum();
        }

        Bid bid() {
            return bids.get(bids.size() - 1);
        }

        /** The smallest count of this face that beats the bid. */
        int least(int face) {
            return bids.isEmpty() ? 1 : bid().count() + (face > bid().face() ? 0 : 1);
        }

        State withLoss(int seat, int dice, List<Called> call) {
            List<Cup> fewer = new ArrayList<>(cups);
            fewer.set(seat - 1, new Cup(cup(seat).size() - dice, cup(seat).dice()));
            return new State(step + 1, round, seat, List.copyOf(fewer), List.of(), call);
        }
    }

    public LiarsDice() {
        super("liars-dice", Command.class, Event.class, new State(0, 0, 0, List.of(), List.of(), List.of()));
    }

    public Seats seats() {
        return new Seats(2, 6);
    }

    public State initialState(int seats) {
        return new State(0, 0, 1, Collections.nCopies(seats, new Cup(0, Secret.of(List.of()))), List.of(), List.of());
    }

    public List<GameOption> options() {
        return List.of(GameOption.number("dice", 5));
    }

    public Command start(Given options) {
        return new Start(options.number("dice", 1, 5));
    }

    public List<Event> decide(State state, Command command, Dice dice) {
        if (command instanceof Start start) {
            return List.of(roll(1, 1, Collections.nCopies(state.cups().size(), start.dice()), dice));
        }
        if (command instanceof Raise raise) {
            if (raise.count() < state.least(raise.face()) || raise.count() > state.total()) {
                throw Rejection.conflict("liars-dice.no-raise", state.total());
            }
            return List.of(new Bid(raise.seat(), raise.count(), raise.face()));
        }
        Event loss = loss(state, command);
        State next = evolve(state, loss);
        List<Integer> sizes = next.cups().stream().map(Cup::size).toList();
        return next.isOver()
                ? List.of(loss)
                : List.of(loss, roll(next.round() + 1, next.from(next.turn()), sizes, dice));
    }

    private static Event loss(State state, Command command) {
        if (command instanceof Call call) {
            if (state.bids().isEmpty()) {
                throw Rejection.conflict("liars-dice.no-bid");
            }
            Bid bid = state.bid();
            List<List<Integer>> hands =
                    state.cups().stream().map(cup -> cup.dice().get()).toList();
            int found = hands.stream().mapToInt(hand -> count(hand, bid.face())).sum();
            return new Called(call.seat(), bid, hands, found, found < bid.count() ? bid.seat() : call.seat());
        }
        return command instanceof Stall stall ? new Stalled(stall.seat()) : new Left(((Leave) command).seat());
    }

    private static Rolled roll(int round, int first, List<Integer> sizes, Dice dice) {
        List<Cup> cups = new ArrayList<>();
        for (int seat = 1; seat <= sizes.size(); seat++) {
            String label = "round/" + round + "/seat/" + seat + "/die/";
            List<Integer> hand = IntStream.range(0, sizes.get(seat - 1))
                    .mapToObj(die -> 1 + dice.roll(label + die, 6))
                    .toList();
            cups.add(new Cup(hand.size(), Secret.of(hand, seat)));
        }
        return new Rolled(first, List.copyOf(cups));
    }

    private static int count(List<Integer> hand, int face) {
        return Collections.frequency(hand, face) + Collections.frequency(hand, 1);
    }

    public State evolve(State state, Event event) {
        if (event instanceof Rolled rolled) {
            return new State(state.step(), state.round() + 1, rolled.first(), rolled.cups(), List.of(), state.shown());
        }
        if (event instanceof Bid bid) {
            List<Bid> bids = Lists.with(state.bids(), bid);
            return new State(
                    state.step() + 1, state.round(), state.from(bid.seat() + 1), state.cups(), bids, state.shown());
        }
        if (event instanceof Called called) {
            return state.withLoss(called.loser(), 1, List.of(called));
        }
        if (event instanceof Left left) {
            return state.withLoss(left.seat(), state.cup(left.seat()).size(), List.of());
        }
        return state.withLoss(((Stalled) event).seat(), 1, List.of());
    }

    /** A replay shows a loss and the roll after it as one step. */
    public boolean opensStep(Event event) {
        return !(event instanceof Rolled);
    }

    public Map<String, MoveReader<State, Command>> moveReaders() {
        return Map.of(
                "bid",
                (state, seat, given) -> new Raise(seat, given.number("count", 1, 30), given.number("face", 2, 6)),
                "call",
                (state, seat, given) -> new Call(seat));
    }

    public List<Move> moves(State state, int seat) {
        if (seat != state.turn()) {
            return List.of();
        }
        List<Move> bids = IntStream.rangeClosed(2, 6)
                .filter(face -> state.least(face) <= state.total())
                .mapToObj(face -> Move.of("bid")
                        .with("face", face)
                        .asking(Field.number("count", state.least(face), state.total())))
                .toList();
        return state.bids().isEmpty() ? bids : Lists.with(bids, Move.of("call"));
    }

    public boolean isOut(State state, int seat) {
        return state.round() > 0 && state.cup(seat).size() == 0;
    }

    public Leaving<Command> onResign(State state, int seat) {
        return Leaving.dropOut(new Leave(seat));
    }

    public Leaving<Command> onTimeout(State state, int seat) {
        return Leaving.pass(new Stall(seat));
    }

    public List<Integer> winners(State state) {
        return state.seatsIn();
    }

    /** It is given the state as its seat sees it, and expects a third of the other dice to count. */
    public Move botMove(State state, int seat, RandomGenerator random) {
        List<Integer> mine = state.cup(seat).dice().get();
        int others = (state.total() - mine.size() + random.nextInt(3)) / 3;
        int face = IntStream.rangeClosed(2, 6)
                .boxed()
                .max(Comparator.comparingInt(one -> count(mine, one) - state.least(one)))
                .orElseThrow();
        boolean raises = state.bids().isEmpty()
                || (state.least(face) <= state.total()
                        && state.bid().count() <= count(mine, state.bid().face()) + others);
        int count = Math.max(state.least(face), count(mine, face) + others - 1);
        return raises ? Move.of("bid").with("face", face).with("count", count) : Move.of("call");
    }

    public String headline(State state) {
        return String.join(
                ":", state.cups().stream().map(cup -> "" + cup.size()).toList());
    }

    public Teller<State, Event> teller() {
        return new LiarsDiceTeller();
    }
}
